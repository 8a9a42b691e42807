import java.util.Arrays;

class Sudoku {
    static int[][] grid = {
        {0, 0, 0, 0},
        {0, 0, 4, 2},
        {1, 3, 2, 4},
        {2, 4, 1, 3},
    };

    static boolean fits(int y, int x, int digit) {
        for (int i = 0; i < 4; i++) {
            int by = y / 2 * 2 + i / 2;
            int bx = x / 2 * 2 + i % 2;
            if (grid[y][i] == digit || grid[i][x] == digit
                    || grid[by][bx] == digit)
                return false;
        }
        return true;
    }

    static boolean fill(int cell) {
        while (cell < 16 && grid[cell / 4][cell % 4] > 0)
            cell++;
        if (cell == 16)
            return true;
        int y = cell / 4;
        int x = cell % 4;
        for (int digit = 1; digit <= 4; digit++) {
            if (fits(y, x, digit)) {
                grid[y][x] = digit; // choose
                if (fill(cell + 1)) // explore
                    return true;
                grid[y][x] = 0; // undo
            }
        }
        return false;
    }

    public static void main(String[] args) {
        fill(0);
        for (int[] row : grid)
            System.out.println(Arrays.toString(row));
    }
}
