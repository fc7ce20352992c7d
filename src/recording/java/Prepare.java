package recursiontutor;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Rewrites and compiles a Java file, and starts its log (docs/log.md). Its argument is the request.
 *
 * <p>It leaves a plan for {@link Launch}, unless the program cannot run. Then it ends the log.
 */
final class Prepare {

    static final String PLAN = "plan";
    static final String CLASSES = "classes";

    /** A method, with its class. */
    private static final class Start {

        String className;
        ClassTree type;
        MethodTree method;
    }

    private final Request request;
    private final Log log;
    private final Javac javac;
    private final Javac.File file;
    private final String call;

    private Prepare(Request request, JavaCompiler compiler) throws IOException {
        this.request = request;
        log = new Log(request);
        javac = new Javac(compiler, request.beside(CLASSES));
        file = new Javac.File(new java.io.File(request.text("file")).getName(), request.text("source"));
        call = request.text("call");
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        // Without a compiler, there is no log.
        if (compiler != null) {
            new Prepare(new Request(Path.of(arguments[0])), compiler).prepare();
        }
    }

    private void prepare() throws IOException {
        Source source = javac.parse(file);
        if (!javac.errors().isEmpty()) {
            log.always(startEntry());
            refuse();
            return;
        }
        Neighbours neighbours = new Neighbours(request.text("file"), source, javac);
        Start start = findStart(source);
        boolean hasOtherFiles = !neighbours.files.isEmpty() || neighbours.importsOwnPackage;
        log.always(startEntry().with("takes_arguments", takesArguments(start)).with("has_other_files", hasOtherFiles));

        new Rewriter(source, call == null && start != null ? start.method : null).scan(source.unit, null);
        if (call != null && start != null) {
            addOpeningCall(source, start);
        }
        if (!javac.compile(new Javac.File(file.name, source.edited()), neighbours.files)) {
            String complaint = javac.errors().isEmpty() ? "" : javac.errors().get(0).getMessage(null);
            if (!javac.compile(file, neighbours.files)) {
                refuse();
                return;
            }
            if (call != null) {
                log.always(Log.end("invalid").text("message", complaint.replaceAll("\\s+", " ")));
                return;
            }
            log.giveUp("code");
        }
        if (start == null) {
            // It has no `main`, so it does nothing.
            log.always(Log.end("finished"));
        } else {
            Files.write(request.beside(PLAN), List.of(start.className, file.name, String.valueOf(log.isOpen)));
        }
    }

    private Json startEntry() {
        return Json.event("start")
            .with("version", 1)
            .text("language", "java")
            .text("nothing", "void")
            .text("source", file.text);
    }

    /** The `main` of the class that the file is named after, or else the first. For a call, the method that it names. */
    private Start findStart(Source source) {
        List<Start> methods = new ArrayList<>();
        Tree packageName = source.unit.getPackageName();
        addMethods(source.unit.getTypeDecls(), packageName == null ? "" : packageName + ".", methods);
        Start found = null;
        for (Start start : methods) {
            String name = start.method.getName().toString();
            boolean fits = call == null ? isMain(start.method) : call.trim().startsWith(name + "(");
            if (
                fits &&
                (found == null || (file.name.equals(start.type.getSimpleName() + ".java") && start.type != found.type))
            ) {
                found = start;
            }
        }
        if (found == null && call != null && !methods.isEmpty()) {
            // The call names its own class or object, so any class can make it.
            found = methods.get(0);
            found.method = null;
        }
        return found;
    }

    private static void addMethods(List<? extends Tree> trees, String prefix, List<Start> methods) {
        for (Tree tree : trees) {
            if (tree instanceof ClassTree) {
                ClassTree type = (ClassTree) tree;
                for (Tree member : type.getMembers()) {
                    if (member instanceof MethodTree) {
                        Start start = new Start();
                        start.className = prefix + type.getSimpleName();
                        start.type = type;
                        start.method = (MethodTree) member;
                        methods.add(start);
                    }
                }
                addMethods(type.getMembers(), prefix + type.getSimpleName() + "$", methods);
            }
        }
    }

    private static boolean isMain(MethodTree method) {
        String types = method.getParameters().isEmpty() ? "" : method.getParameters().get(0).getType().toString();
        return (
            method.getName().contentEquals("main") &&
            method.getBody() != null &&
            method.getParameters().size() <= 1 &&
            List.of("", "String[]", "java.lang.String[]").contains(types)
        );
    }

    private boolean takesArguments(Start start) {
        return (
            call == null &&
            start != null &&
            !start.method.getParameters().isEmpty() &&
            Syntax.namesIn(start.method.getBody()).contains(start.method.getParameters().get(0).getName().toString())
        );
    }

    private void addOpeningCall(Source source, Start start) {
        log.always(Json.event("opening").text("call", call));
        boolean needsAnObject = start.method != null && !Rewriter.isStatic(start.method.getModifiers());
        String method = "void " + Launch.OPENING + "() throws Throwable {" + call.replace('\n', ' ') + ";}";
        int end = source.end(start.type) - (source.isWrittenOut(start.type) ? 1 : 0);
        source.insert(end, (needsAnObject ? ";" : ";static ") + method);
    }

    /** Ends the log with the compiler's errors. A library or a file that is missing here is no fault of the program. */
    private void refuse() {
        List<String> said = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : javac.errors()) {
            said.add(error.toString());
        }
        Diagnostic<? extends JavaFileObject> first = javac.errors().get(0);
        long line =
            first.getSource() != null && first.getSource().getName().equals(file.name) ? first.getLineNumber() : 0;
        String code = file.text
            .lines()
            .skip(Math.max(0, line - 1))
            .findFirst()
            .orElse("")
            .trim();
        boolean lacksLibrary = line > 0 && code.startsWith("import ") && !code.matches("import +(static +)?java\\..*");
        boolean isTooNew = first.getCode().contains("preview") || first.getCode().contains("not.supported.in.source");
        String how = lacksLibrary || isTooNew || first.getLineNumber() < 1 ? "lacking" : "invalid";
        log.always(Log.end(how).with("line", Math.max(0, line)).text("compiler_said", String.join("\n", said)));
    }
}
