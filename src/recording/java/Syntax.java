package recursiontutor;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** What the source says about its conditions and calls, before it runs. */
final class Syntax {

    /** By name, since older versions of Java lack some. */
    private static final Set<String> CHOICES = Set.of(
        "IF",
        "SWITCH",
        "SWITCH_EXPRESSION",
        "TRY",
        "WHILE_LOOP",
        "DO_WHILE_LOOP",
        "FOR_LOOP",
        "ENHANCED_FOR_LOOP",
        "CONDITIONAL_EXPRESSION",
        "CONDITIONAL_AND",
        "CONDITIONAL_OR"
    );
    private static final Set<Kind> COMPARISONS = Set.of(
        Kind.EQUAL_TO,
        Kind.NOT_EQUAL_TO,
        Kind.LESS_THAN,
        Kind.LESS_THAN_EQUAL,
        Kind.GREATER_THAN,
        Kind.GREATER_THAN_EQUAL
    );
    private static final Set<Kind> STEPS = Set.of(
        Kind.PREFIX_INCREMENT,
        Kind.PREFIX_DECREMENT,
        Kind.POSTFIX_INCREMENT,
        Kind.POSTFIX_DECREMENT
    );

    private Syntax() {}

    /** A tree and all inside it, in order. With `isOwnOnly`, not what is in its lambdas and classes. */
    static List<Tree> treesIn(Tree root, boolean isOwnOnly) {
        List<Tree> found = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (
                    tree != null && !(isOwnOnly && (tree instanceof LambdaExpressionTree || tree instanceof ClassTree))
                ) {
                    found.add(tree);
                    super.scan(tree, null);
                }
                return null;
            }
        }.scan(root, null);
        return found;
    }

    static Tree bare(Tree tree) {
        return tree instanceof ParenthesizedTree ? bare(((ParenthesizedTree) tree).getExpression()) : tree;
    }

    /** The `f` of `f` or of `thing.f`. Empty for any other tree. */
    static String nameOf(Tree tree) {
        if (tree instanceof MemberSelectTree) {
            return ((MemberSelectTree) tree).getIdentifier().toString();
        }
        return tree instanceof IdentifierTree ? ((IdentifierTree) tree).getName().toString() : "";
    }

    static List<String> namesIn(Tree root) {
        List<String> names = new ArrayList<>();
        for (Tree tree : treesIn(root, false)) {
            names.add(nameOf(tree));
        }
        return names;
    }

    /** The name of the method, if the statement is only a call. Otherwise empty. */
    static String calledBy(Tree statement) {
        Tree call =
            statement instanceof ExpressionStatementTree ? ((ExpressionStatementTree) statement).getExpression() : null;
        return call instanceof MethodInvocationTree ? nameOf(((MethodInvocationTree) call).getMethodSelect()) : "";
    }

    /** The name of a call that is a whole statement, unless it is used there twice. Otherwise null. */
    static String loneCall(Tree statement) {
        String name = calledBy(statement);
        return !name.isEmpty() && Collections.frequency(namesIn(statement), name) == 1 ? name : null;
    }

    static boolean isStep(Tree tree) {
        return STEPS.contains(tree.getKind());
    }

    /** The line, or 0. */
    static int firstChoice(Tree body, Source source) {
        for (Tree tree : treesIn(body, true)) {
            if (CHOICES.contains(tree.getKind().name())) {
                return source.line(tree);
            }
        }
        return 0;
    }

    /** All of a `test` entry but how it came out. */
    static Json testEntry(IfTree choice, List<String> variables, Source source) {
        Tree condition = bare(choice.getCondition());
        List<String> names = new ArrayList<>();
        for (Tree tree : treesIn(condition, true)) {
            String name = Json.quote(nameOf(tree));
            if (tree instanceof IdentifierTree && variables.contains(nameOf(tree)) && !names.contains(name)) {
                names.add(name);
            }
        }
        Json entry = Json.event("test").with("line", source.line(choice)).text("condition", source.textOf(condition));
        if (COMPARISONS.contains(condition.getKind())) {
            BinaryTree sides = (BinaryTree) condition;
            addAgainst(sides.getLeftOperand(), sides.getRightOperand(), entry);
            addAgainst(sides.getRightOperand(), sides.getLeftOperand(), entry);
        }
        return entry.with("names", Json.list(names));
    }

    private static void addAgainst(Tree variable, Tree number, Json entry) {
        boolean isWhole = number.getKind() == Kind.INT_LITERAL || number.getKind() == Kind.LONG_LITERAL;
        if (variable instanceof IdentifierTree && isWhole) {
            entry.with("against", ((LiteralTree) number).getValue());
        }
    }

    /** Adds the parts of a returned expression that its working shows as values. */
    static void addPieces(Tree whole, List<Tree> pieces) {
        Tree tree = bare(whole);
        if (tree instanceof BinaryTree) {
            addPieces(((BinaryTree) tree).getLeftOperand(), pieces);
            addPieces(((BinaryTree) tree).getRightOperand(), pieces);
        } else if (tree instanceof UnaryTree && !isStep(tree)) {
            addPieces(((UnaryTree) tree).getExpression(), pieces);
        } else if (isExtreme(tree)) {
            for (Tree argument : ((MethodInvocationTree) tree).getArguments()) {
                addPieces(argument, pieces);
            }
        } else if (
            !(tree instanceof LiteralTree) && !looksLikeAConstant(nameOf(tree)) && tree.getKind() != Kind.INSTANCE_OF
        ) {
            // Wrapped in a call, a constant would no longer be one, and `instanceof` would lose its variable.
            pieces.add(tree);
        }
    }

    private static boolean isExtreme(Tree tree) {
        String method =
            tree instanceof MethodInvocationTree ? ((MethodInvocationTree) tree).getMethodSelect().toString() : "";
        return method.equals("Math.max") || method.equals("Math.min");
    }

    private static boolean looksLikeAConstant(String name) {
        return name.length() > 1 && name.chars().noneMatch(Character::isLowerCase);
    }
}
