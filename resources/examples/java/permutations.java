import java.util.ArrayList;
import java.util.List;

class Permutations {
    static List<Integer> chosen = new ArrayList<>();

    static void permute(int depth) {
        if (depth == 3) {
            System.out.println(chosen);
            return;
        }
        for (int item = 1; item <= 3; item++) {
            if (!chosen.contains(item)) {
                chosen.add(item);     // choose
                permute(depth + 1);   // explore
                chosen.remove(depth); // undo
            }
        }
    }

    public static void main(String[] args) {
        permute(0);
    }
}
