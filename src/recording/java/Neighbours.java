package recursiontutor;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The program's other files. They are compiled with it, and are not recorded. */
final class Neighbours {

    final List<Javac.File> files = new ArrayList<>();
    boolean importsOwnPackage;

    private final Javac javac;
    private final Set<String> knownNames = new HashSet<>();

    Neighbours(String file, Source source, Javac javac) throws IOException {
        this.javac = javac;
        Path folder;
        try {
            folder = Path.of(file).toAbsolutePath().normalize().getParent();
        } catch (InvalidPathException notInThisLocale) {
            return;
        }
        addUsedBy(source, folder);
        Tree name = source.unit.getPackageName();
        String inner = name == null ? "" : name.toString().replace('.', '/');
        Path root = folder;
        if (name != null && folder.endsWith(inner)) {
            root = folder.resolve("../".repeat(inner.split("/").length)).normalize();
        }
        for (ImportTree imported : source.unit.getImports()) {
            importsOwnPackage |= isFile(root, imported.getQualifiedIdentifier().toString().split("\\.")[0]);
        }
        if (importsOwnPackage) {
            javac.lookIn(root);
        }
    }

    /** Those in the folder that are named after a class which it uses. */
    private void addUsedBy(Source source, Path folder) throws IOException {
        List<Tree> trees = Syntax.treesIn(source.unit, false);
        for (Tree tree : trees) {
            if (tree instanceof ClassTree) {
                knownNames.add(((ClassTree) tree).getSimpleName().toString());
            } else if (tree instanceof ImportTree) {
                knownNames.add(Syntax.nameOf(((ImportTree) tree).getQualifiedIdentifier()));
            }
        }
        for (Tree tree : trees) {
            String name = Syntax.nameOf(tree);
            if (tree instanceof IdentifierTree && knownNames.add(name) && isFile(folder, name + ".java")) {
                Javac.File file = new Javac.File(name + ".java", read(folder.resolve(name + ".java")));
                Source other = javac.parse(file);
                if (declares(other, name)) {
                    files.add(file);
                    addUsedBy(other, folder);
                }
            }
        }
    }

    private static boolean declares(Source source, String name) {
        return source.unit
            .getTypeDecls()
            .stream()
            .anyMatch(type -> type instanceof ClassTree && ((ClassTree) type).getSimpleName().contentEquals(name));
    }

    private static boolean isFile(Path folder, String name) {
        return new java.io.File(folder.toFile(), name).exists();
    }

    private static String read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        boolean isWide = bytes.length > 1 && (bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE);
        return new String(bytes, isWide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8).replace("\uFEFF", "");
    }
}
