package recursiontutor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the tutor asks for (docs/log.md): a JSON object of texts, numbers and lists of texts, with no spaces. */
final class Request {

    private final Map<String, List<String>> fields = new HashMap<>();
    private final String json;
    private int at = 0;

    Request(Path file) throws IOException {
        json = Files.readString(file);
        while (json.charAt(at++) != '}') {
            List<String> values = new ArrayList<>();
            fields.put(readText(), values);
            at++;
            if (json.charAt(at) == '[') {
                while (json.charAt(at++) != ']') {
                    if (json.charAt(at) == '"') {
                        values.add(readText());
                    }
                }
            } else if (json.charAt(at) == '"') {
                values.add(readText());
            } else {
                int start = at;
                while (Character.isLetterOrDigit(json.charAt(at))) {
                    at++;
                }
                values.add(json.startsWith("null", start) ? null : json.substring(start, at));
            }
        }
    }

    String text(String name) {
        return fields.get(name).get(0);
    }

    int number(String name) {
        return Integer.parseInt(text(name));
    }

    List<String> texts(String name) {
        return fields.get(name);
    }

    /** A file in the tutor's temporary folder. */
    Path beside(String name) {
        return Path.of(text("log")).resolveSibling(name);
    }

    private String readText() {
        StringBuilder text = new StringBuilder();
        for (at++; json.charAt(at) != '"'; at++) {
            if (json.charAt(at) != '\\') {
                text.append(json.charAt(at));
            } else if (json.charAt(++at) == 'u') {
                text.append((char) Integer.parseInt(json.substring(at + 1, at + 5), 16));
                at += 4;
            } else {
                text.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(json.charAt(at))));
            }
        }
        at++;
        return text.toString();
    }
}
