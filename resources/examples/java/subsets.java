import java.util.ArrayList;
import java.util.List;

class Subsets {
    static char[] items = {'a', 'b', 'c'};
    static List<Character> chosen = new ArrayList<>();

    static void subsets(int i) {
        if (i == items.length) {
            System.out.println(chosen);
            return;
        }
        chosen.add(items[i]);             // choose
        subsets(i + 1);                   // explore
        chosen.remove(chosen.size() - 1); // undo
        subsets(i + 1);
    }

    public static void main(String[] args) {
        subsets(0);
    }
}
