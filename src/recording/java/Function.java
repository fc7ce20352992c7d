package recursiontutor;

import java.util.List;

/** What the source says of a method, a constructor or a lambda. The rewritten program carries it as one text. */
final class Function {

    enum Kind {
        GIVES_A_VALUE,
        VOID,
        CONSTRUCTOR,
        MAIN,
    }

    final String name;
    final Kind kind;
    final int line;
    final int lastLine;
    /** 0 if it has no choice to make. */
    final int firstChoice;
    final List<String> parameters;
    /** Its number in the log, once it is there. */
    int id = -1;

    Function(String description) {
        List<String> words = List.of(description.split(" "));
        name = words.get(0);
        kind = Kind.valueOf(words.get(1));
        line = Integer.parseInt(words.get(2));
        lastLine = Integer.parseInt(words.get(3));
        firstChoice = Integer.parseInt(words.get(4));
        parameters = words.subList(5, words.size());
    }

    static String describe(String name, Kind kind, int line, int lastLine, int firstChoice, List<String> parameters) {
        String lines = line + " " + lastLine + " " + firstChoice;
        return name + " " + kind + " " + lines + " " + String.join(" ", parameters);
    }

    Json entry() {
        return Json.event("function")
            .with("id", id)
            .text("name", name)
            .with("line", line)
            .with("last_line", lastLine)
            .with("first_choice", firstChoice > 0 ? firstChoice : null)
            .with("receiver", parameters.contains("this"))
            .with("constructor", kind == Kind.CONSTRUCTOR);
    }
}
