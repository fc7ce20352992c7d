package recursiontutor;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A parsed file, and what is inserted into it. No insertion has a line end, so every line keeps its number. */
final class Source {

    final CompilationUnitTree unit;
    private final String text;
    private final SourcePositions positions;
    private final Map<Integer, StringBuilder> insertions = new TreeMap<>();

    Source(String text, CompilationUnitTree unit, SourcePositions positions) {
        this.text = text;
        this.unit = unit;
        this.positions = positions;
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    int lineAt(int offset) {
        return (int) unit.getLineMap().getLineNumber(offset);
    }

    int line(Tree tree) {
        return lineAt(start(tree));
    }

    String textOf(Tree tree) {
        return between(start(tree), end(tree));
    }

    /** On one line, and then without its comments. */
    String between(int start, int end) {
        String code = text.substring(start, end);
        if (!code.contains("\n")) {
            return code;
        }
        String textOrComment = "(\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+')|//.*|/\\*(?s:.*?)\\*/";
        return code.replaceAll(textOrComment, "$1").replaceAll("\\s*\n\\s*", " ");
    }

    /** Texts at one place keep the order in which they were given. */
    void insert(int offset, String added) {
        insertions.putIfAbsent(offset, new StringBuilder());
        insertions.get(offset).append(added);
    }

    void insertIf(boolean isWanted, int offset, String added) {
        if (isWanted) {
            insert(offset, added);
        }
    }

    /** False for the class that Java supplies for a file of bare methods. */
    boolean isWrittenOut(ClassTree type) {
        return (
            !type.getSimpleName().toString().isEmpty() &&
            Pattern.compile("\\b(class|enum|record|interface)\\s+" + Pattern.quote(type.getSimpleName().toString()))
                .matcher(text)
                .find()
        );
    }

    String edited() {
        StringBuilder edited = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, StringBuilder> insertion : insertions.entrySet()) {
            edited.append(text, done, insertion.getKey()).append(insertion.getValue());
            done = insertion.getKey();
        }
        return edited.append(text, done, text.length()).toString();
    }
}
