# Prints every solution of N queens, by backtracking.
N = 8 #: size

#: show
def solve(row, queens) #: entry row queens
  if row == N
    p queens #: report
    return #: leave
  end
  N.times do |col|
    if safe?(queens, row, col) #: test
      queens.push(col) #: place
      solve(row + 1, queens) #: call
      queens.pop #: remove
    end
  end
end #: return
#: helper

def safe?(queens, row, col)
  queens.each_with_index.none? do |c, r|
    c == col || (c - col).abs == row - r
  end
end
#: hide

solve(0, [])
