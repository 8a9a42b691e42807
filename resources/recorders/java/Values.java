package queenscope;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A program's values as text. None of the program's own methods is called, so looking changes nothing. */
final class Values {
    private static final int MOST_ITEMS = 256;
    private static final int MOST_ROWS = 70;
    /** There is room for a grid of 64 × 64. */
    private static final int MOST_LETTERS = 14_000;
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    private Values() {}

    static String show(Object value) {
        try {
            return show(value, 4, MOST_LETTERS);
        } catch (RuntimeException stale) { // such as a sublist of a list that has changed
            return "…";
        }
    }

    static boolean isScalar(Object value) {
        return value == null || value instanceof Boolean || value instanceof Character || value instanceof String
            || value instanceof Enum || value instanceof Number && !isOwn(value.getClass());
    }

    /** Not such a thing as a Scanner. */
    static boolean isData(Object value) {
        return isScalar(value) || value.getClass().isArray() || isOwn(value.getClass()) && !value.getClass().isSynthetic()
            || value instanceof Collection || value instanceof Map || value instanceof CharSequence || value instanceof BitSet;
    }

    /** Those that the program declares. */
    static List<Field> fieldsOf(Class<?> type, boolean areStatic) {
        List<Field> found = new ArrayList<>(FIELDS.computeIfAbsent(type, Values::allFieldsOf));
        found.removeIf(field -> Modifier.isStatic(field.getModifiers()) != areStatic);
        return found.subList(0, Math.min(found.size(), 20));
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
    }

    private static List<Field> allFieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> each = type; each != null && isOwn(each); each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (!field.isSynthetic() && !field.isEnumConstant() && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() != null && Sources.LOADER.equals(type.getClassLoader().getName()) && !type.isArray();
    }

    private static String show(Object value, int depth, int room) {
        if (value instanceof Character && (char) value < ' ') {
            return String.valueOf((int) (char) value);
        }
        if (value instanceof Character || value instanceof CharSequence && !isOwn(value.getClass())) {
            return quoted(value.toString());
        }
        if (isScalar(value)) {
            String text = value instanceof Enum ? ((Enum<?>) value).name() : String.valueOf(value);
            return text.length() > 300 ? "…" : text;
        }
        Class<?> type = value.getClass();
        if (depth == 0) {
            return "…";
        }
        if (type.isArray()) {
            int length = Array.getLength(value);
            return joined("<>", IntStream.range(0, length).mapToObj(i -> Array.get(value, i)).iterator(), length, depth, room);
        }
        String name = type.getName().replaceAll("\\$\\$Lambda.*", "Lambda").replaceAll(".*[.$]", "");
        if (isOwn(type)) {
            StringJoiner fields = new StringJoiner(",", name + "(", ")");
            fieldsOf(type, false).forEach(each -> fields.add(each.getName() + "=" + show(read(each, value), depth - 1, room / 2)));
            return fields.toString();
        }
        if (value instanceof Collection) {
            Collection<?> items = (Collection<?>) value;
            return joined(value instanceof Set ? "{}" : "[]", items.iterator(), items.size(), depth, room);
        }
        if (value instanceof Map) {
            Map<?, ?> map = (Map<?, ?>) value;
            return map.isEmpty() ? "{:}" : joined("{}", map.entrySet().iterator(), map.size(), depth + 1, room);
        }
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            return show(entry.getKey(), 2, 200) + ":" + show(entry.getValue(), depth - 1, room);
        }
        return value instanceof BitSet ? joined("{}", ((BitSet) value).stream().iterator(), ((BitSet) value).cardinality(), depth, room) : name;
    }

    private static String joined(String brackets, Iterator<?> items, int length, int depth, int room) {
        StringBuilder text = new StringBuilder().append(brackets.charAt(0));
        Map<Object, Integer> lists = new IdentityHashMap<>(4);
        int count = 0;
        for (int most = MOST_ITEMS; count < most && text.length() < room && items.hasNext(); count++) {
            Object item = items.next();
            boolean isList = item instanceof List && !isOwn(item.getClass()) || item != null && item.getClass().isArray();
            Integer first = isList ? lists.putIfAbsent(item, count) : null;
            text.append(count > 0 ? "," : "").append(first != null ? "=" + first : show(item, depth - 1, room / 4));
            if (count == 0 && !isScalar(item)) {
                // A grid has about as many rows as columns. A much longer list holds results, and its start will do.
                int width = !isList ? 0 : item instanceof List ? ((List<?>) item).size() : Array.getLength(item);
                most = width <= 3 ? MOST_ROWS : Math.max(16, width + 2);
            }
        }
        return text.append(length > count ? ",..." + (length - count) : "").append(brackets.charAt(1)).toString();
    }

    private static String quoted(String text) {
        StringBuilder shown = new StringBuilder("\"");
        text.codePoints().limit(300).forEach(letter -> shown.append(letter == '"' || letter == '\\' || letter == '\n' ? "\\" : "")
            .appendCodePoint(letter == '\n' ? 'n' : letter < ' ' ? ' ' : letter));
        return shown.append(text.length() > 300 ? "…\"" : "\"").toString();
    }
}
