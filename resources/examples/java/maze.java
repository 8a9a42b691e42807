class Maze {
    static char[][] maze = {
        "######".toCharArray(),
        "#   ##".toCharArray(),
        "# ####".toCharArray(),
        "#   E#".toCharArray(),
        "######".toCharArray(),
    };
    static int[][] moves =
        {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static boolean walk(int y, int x) {
        if (maze[y][x] == 'E')
            return true;
        maze[y][x] = 'o'; // choose
        for (int[] move : moves) {
            int ny = y + move[0], nx = x + move[1];
            if (" E".indexOf(maze[ny][nx]) >= 0)
                if (walk(ny, nx))
                    return true;
        }
        maze[y][x] = ' '; // undo
        return false;
    }

    public static void main(String[] args) {
        walk(1, 1);
        for (char[] line : maze)
            System.out.println(line);
    }
}
