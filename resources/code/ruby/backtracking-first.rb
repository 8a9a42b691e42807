# Prints the first solution of N queens, by backtracking.
N = 8 #: size

#: show
def solve(row, queens) #: entry row queens
  if row == N
    p queens #: report
    return true #: leave
  end
  N.times do |col|
    if safe?(queens, row, col) #: test
      queens.push(col) #: place
      if solve(row + 1, queens) #: call
        return true #: unwind
      end
      queens.pop #: remove
    end
  end
  false #: return
end
#: helper

def safe?(queens, row, col)
  queens.each_with_index.none? do |c, r|
    c == col || (c - col).abs == row - r
  end
end
#: hide

solve(0, [])
