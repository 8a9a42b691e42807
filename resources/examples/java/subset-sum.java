import java.util.ArrayList;
import java.util.List;

class SubsetSum {
    static int[] items = {3, 5, 2};
    static List<Integer> chosen = new ArrayList<>();

    static int ways(int i, int left) {
        if (i == items.length)
            return left == 0 ? 1 : 0;
        chosen.add(items[i]);
        int using = ways(i + 1, left - items[i]);
        chosen.remove(chosen.size() - 1);
        int without = ways(i + 1, left);
        return using + without;
    }

    public static void main(String[] args) {
        System.out.println(ways(0, 5));
    }
}
