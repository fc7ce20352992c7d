package recursiontutor;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How to read one class of data, without running the program's code. */
final class Shape {

    private static final int MAX_ITEMS = 1000;
    private static final Set<String> READING = Set.of("size", "iterator", "listIterator", "entrySet", "get");

    /** Its keys, if it has any, and then its items. */
    static final class Contents {

        final List<Object> parts = new ArrayList<>();
        int keys;
        int length;

        boolean isSameAs(Contents other) {
            if (other == null || length != other.length || parts.size() != other.parts.size()) {
                return false;
            }
            for (int index = 0; index < parts.size(); index++) {
                if (!Values.areSame(parts.get(index), other.parts.get(index))) {
                    return false;
                }
            }
            return true;
        }
    }

    private final String kind;
    private final String open;
    private final String close;
    /** Null unless it is an object. */
    private final List<Field> fields;

    private Shape(String kind, String open, String close, List<Field> fields) {
        this.kind = kind;
        this.open = open;
        this.close = close;
        this.fields = fields;
    }

    /** Null for a class whose values are shown with no parts. */
    static Shape of(Class<?> type) {
        boolean isReadByTheLibrary = !overrides(type, READING);
        if (isReadByTheLibrary && Map.class.isAssignableFrom(type)) {
            return new Shape("map", "{", "}", null);
        }
        if (type.isArray() || (isReadByTheLibrary && Collection.class.isAssignableFrom(type))) {
            return new Shape(Set.class.isAssignableFrom(type) ? "set" : "list", "[", "]", null);
        }
        if (
            !isOwn(type) ||
            type.isSynthetic() ||
            Enum.class.isAssignableFrom(type) ||
            Throwable.class.isAssignableFrom(type)
        ) {
            return null;
        }
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; isOwn(owner); owner = owner.getSuperclass()) {
            fields.addAll(0, fieldsOf(owner, false));
        }
        return new Shape("object", Values.nameOf(type), "", fields);
    }

    static List<Field> fieldsOf(Class<?> owner, boolean areStatic) {
        List<Field> fields = new ArrayList<>();
        for (Field field : owner.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == areStatic && !field.isSynthetic()) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }

    /** Whether the program has given the class a method with one of these names. */
    static boolean overrides(Class<?> type, Set<String> names) {
        for (Class<?> owner = type; isOwn(owner); owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (names.contains(method.getName())) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean isOwn(Class<?> type) {
        return type != null && type.getClassLoader() instanceof java.net.URLClassLoader;
    }

    /** The start of a `data` entry. */
    Json entry(int id) {
        return Json.event("data").with("id", id).text("kind", kind).text("open", open).text("close", close);
    }

    Contents read(Object data) throws IllegalAccessException {
        Contents contents = new Contents();
        List<Object> items = new ArrayList<>();
        if (fields != null) {
            for (Field field : fields) {
                contents.parts.add(field.getName());
                items.add(field.get(data));
            }
            contents.length = fields.size();
        } else if (data instanceof Map) {
            Iterator<? extends Map.Entry<?, ?>> entries = ((Map<?, ?>) data).entrySet().iterator();
            while (entries.hasNext() && items.size() < MAX_ITEMS) {
                Map.Entry<?, ?> entry = entries.next();
                contents.parts.add(Values.asItIsNow(entry.getKey()));
                items.add(entry.getValue());
            }
            contents.length = ((Map<?, ?>) data).size();
        } else if (data instanceof Collection) {
            Iterator<?> all = ((Collection<?>) data).iterator();
            while (all.hasNext() && items.size() < MAX_ITEMS) {
                items.add(all.next());
            }
            contents.length = ((Collection<?>) data).size();
        } else {
            contents.length = Array.getLength(data);
            while (items.size() < Math.min(contents.length, MAX_ITEMS)) {
                items.add(Array.get(data, items.size()));
            }
        }
        contents.keys = contents.parts.size();
        for (Object item : items) {
            contents.parts.add(Values.asItIsNow(item));
        }
        return contents;
    }
}
