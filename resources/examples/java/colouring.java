class Colouring {
    // Each region's neighbours among those before it.
    static int[][] borders =
        {{}, {}, {0, 1}, {0, 2}, {1, 2, 3}};
    static char[] colours = ".....".toCharArray();

    static boolean fits(int region, char colour) {
        for (int other : borders[region]) {
            if (colours[other] == colour)
                return false;
        }
        return true;
    }

    static boolean paint(int region) {
        if (region == 5)
            return true;
        for (char colour : "RGB".toCharArray()) {
            if (fits(region, colour)) {
                colours[region] = colour; // choose
                if (paint(region + 1))    // explore
                    return true;
                colours[region] = '.'; // undo
            }
        }
        return false;
    }

    public static void main(String[] args) {
        paint(0);
        System.out.println(colours);
    }
}
