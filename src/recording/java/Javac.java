package recursiontutor;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Java's own compiler, on files that are held as text. */
final class Javac {

    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline");

    static final class File extends SimpleJavaFileObject {

        final String name;
        final String text;

        File(String name, String text) {
            super(
                URI.create("text:///" + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20")),
                Kind.SOURCE
            );
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }

        /** A file is often renamed when it is handed in, so a public class may have any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.contains("-info");
        }
    }

    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;
    private DiagnosticCollector<JavaFileObject> said;

    Javac(JavaCompiler compiler, Path classes) throws IOException {
        this.compiler = compiler;
        files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(classes)));
    }

    /** Where the files of other packages are looked for. */
    void lookIn(Path root) throws IOException {
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(root));
    }

    Source parse(File file) throws IOException {
        JavacTask task = task(List.of(file));
        return new Source(file.text, task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
    }

    boolean compile(File file, List<File> others) {
        List<File> all = new ArrayList<>(List.of(file));
        all.addAll(others);
        return task(all).call();
    }

    /** Those of the last parsing or compiling. */
    List<Diagnostic<? extends JavaFileObject>> errors() {
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> diagnostic : said.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic);
            }
        }
        return errors;
    }

    private JavacTask task(List<File> sources) {
        said = new DiagnosticCollector<>();
        return (JavacTask) compiler.getTask(Writer.nullWriter(), files, said, OPTIONS, null, sources);
    }
}
