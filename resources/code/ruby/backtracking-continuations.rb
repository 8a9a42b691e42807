# Prints every solution of N queens. The continuation k is the rest of the search.
N = 8 #: size

#: show
def solve(row, queens, k) #: entry
  return [queens, k] if row == N #: report
  try(row, 0, queens, k)
end

def try(row, col, queens, k)
  return k if col == N # to be called next #: return
  rest = -> { try(row, col + 1, queens, k) } #: remove
  return rest unless safe?(queens, row, col) #: test
  more = queens + [col] #: place
  solve(row + 1, more, rest) #: call
end
#: helper

def safe?(queens, row, col)
  queens.each_with_index.none? do |c, r|
    c == col || (c - col).abs == row - r
  end
end
#: hide

# Ruby's stack would overflow if each continuation called the next, so this loop calls them.
result = solve(0, [], -> { :done })
until result == :done
  if result.is_a?(Array)
    queens, result = result
    p queens
  end
  result = result.call
end
