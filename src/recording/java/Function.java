package recursiontutor;

import java.util.List;

/** What the source says of a method, a constructor or a lambda. The rewritten program carries it as one text. */
final class Function {
    enum Kind { GIVES_A_VALUE, VOID, CONSTRUCTOR, MAIN }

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
        return name + " " + kind + " " + line + " " + lastLine + " " + firstChoice + " " + String.join(" ", parameters);
    }

    String entry() {
        return "{\"event\":\"function\",\"id\":" + id + ",\"name\":" + Json.quote(name) + ",\"line\":" + line
                + ",\"last_line\":" + lastLine + (firstChoice > 0 ? ",\"first_choice\":" + firstChoice : "")
                + ",\"receiver\":" + parameters.contains("this") + ",\"constructor\":" + (kind == Kind.CONSTRUCTOR) + "}";
    }
}
