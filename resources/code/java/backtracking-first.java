import java.util.ArrayList;
import java.util.List;

/** Prints the first solution of N queens, by backtracking. */
class Queens {
    static final int N = 8; //: size
    // The column of the queen in each row.
    static final List<Integer> queens = new ArrayList<>();

    //: show
    static boolean solve(int row) { //: entry row
        if (row == N) {
            System.out.println(queens); //: report
            return true; //: leave
        }
        for (int col = 0; col < N; col++) {
            if (safe(row, col)) { //: test
                queens.add(col); //: place
                if (solve(row + 1)) //: call
                    return true; //: unwind
                queens.remove(queens.size() - 1); //: remove
            }
        }
        return false; //: return
    }
    //: helper

    static boolean safe(int row, int col) {
        for (int r = 0; r < row; r++) {
            int c = queens.get(r);
            if (c == col || Math.abs(c - col) == row - r)
                return false;
        }
        return true;
    }
    //: hide

    public static void main(String[] args) {
        solve(0);
    }
}
