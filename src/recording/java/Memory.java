package recursiontutor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Keeps the log's picture of the data true, with a bounded amount of work.
 *
 * <p>At each step, all the data that a variable leads to is compared with what the log last said of it.
 */
final class Memory {

    // Work is counted in looks at one item. Data has a cost of its own, and writing costs more than looking.
    private static final int DATA_COST = 30;
    private static final int WRITING_COST = 25;
    // How much is looked at in one step: much at first, and little once the run has cost AMPLE_WORK.
    private static final int MAX_FOLLOWED = 10_000;
    private static final int MAX_FOLLOWED_LATER = 800;
    private static final long AMPLE_WORK = 20_000_000;
    // Data that keeps changing would fill the log. It is dropped once this many items of it were written.
    private static final int MAX_WRITTEN = 200_000;

    private static final class Data {

        int id;
        Object value;
        Shape shape;
        /** What the log says that it holds. */
        Shape.Contents contents;
        boolean isDropped;
        int written;
        long lastStep;
    }

    private final Log log;
    private final Map<Class<?>, Shape> shapes = new HashMap<>();
    private final Map<Object, Data> known = new IdentityHashMap<>();
    private List<Data> followed = new ArrayList<>();
    private long step;
    private long work;
    private int room;

    Memory(Log log) {
        this.log = log;
    }

    boolean isEmpty() {
        return known.isEmpty();
    }

    /** A value as JSON. `update` must be given it before its entry is written. */
    String json(Object value) {
        if (Values.isPlain(value)) {
            return Values.json(value);
        }
        if (!shapes.containsKey(value.getClass())) {
            shapes.put(value.getClass(), Shape.of(value.getClass()));
        }
        Shape shape = shapes.get(value.getClass());
        if (shape == null) {
            return Values.json(value);
        }
        if (!known.containsKey(value)) {
            Data data = new Data();
            data.id = known.size();
            data.value = value;
            data.shape = shape;
            known.put(value, data);
        }
        return new Json().with("data", known.get(value).id).toString();
    }

    /** Writes what is new or changed, starting with what the code that is running holds. */
    void update(Collection<Object> inUse, List<Frame> stack) {
        List<Data> before = followed;
        followed = new ArrayList<>();
        step++;
        room = work < AMPLE_WORK ? MAX_FOLLOWED : MAX_FOLLOWED_LATER;
        follow(inUse);
        int depth = stack.size();
        for (int next = 0; depth > 0 && room > 0; depth--) {
            while (next < before.size() && before.get(next).lastStep == step) {
                next++;
            }
            if (next == before.size()) {
                return;
            }
            spend(1);
            follow(stack.get(depth - 1).logged.values());
        }
        // What no frame leads to is not shown, so nothing need be said of it.
        for (Data data : before) {
            if (depth > 0 && data.lastStep != step) {
                drop(data);
            }
        }
    }

    private void follow(Collection<Object> values) {
        Queue<Collection<Object>> lists = new ArrayDeque<>();
        for (Collection<Object> list = values; list != null; list = lists.poll()) {
            for (Object value : list) {
                Data data = value instanceof Number || value instanceof String ? null : known.get(value);
                if (data != null && data.lastStep != step) {
                    data.lastStep = step;
                    compare(data);
                    if (data.contents != null) {
                        lists.add(data.contents.parts);
                    }
                }
            }
        }
    }

    private void compare(Data data) {
        boolean isGivenUp = data.written > MAX_WRITTEN || (data.isDropped && work > AMPLE_WORK);
        Shape.Contents now = isGivenUp || room <= 0 ? null : read(data);
        if (now == null || now.parts.size() > room) {
            drop(data);
            return;
        }
        spend(DATA_COST + now.parts.size());
        followed.add(data);
        if (now.isSameAs(data.contents)) {
            return;
        }
        data.contents = now;
        data.isDropped = false;
        data.written += now.parts.size();
        work += (DATA_COST + now.parts.size()) * WRITING_COST;
        List<String> parts = new ArrayList<>();
        for (Object part : now.parts) {
            parts.add(json(part));
        }
        String keys = Json.list(parts.subList(0, now.keys));
        String items = Json.list(parts.subList(now.keys, parts.size()));
        log.entry(data.shape.entry(data.id).with("keys", keys).with("items", items).with("length", now.length));
    }

    /** Null if it cannot be read, as a `subList` cannot once its list has changed. */
    private static Shape.Contents read(Data data) {
        try {
            return data.shape.read(data.value);
        } catch (IllegalAccessException | RuntimeException unreadable) {
            return null;
        }
    }

    private void drop(Data data) {
        if (!data.isDropped) {
            data.isDropped = true;
            data.contents = null;
            work += DATA_COST * WRITING_COST;
            log.entry(data.shape.entry(data.id).with("items", "[]").with("followed", false));
        }
    }

    private void spend(int cost) {
        room -= cost;
        work += cost;
    }
}
