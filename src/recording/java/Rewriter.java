package recursiontutor;

import com.sun.source.tree.*;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Inserts calls of a {@link Frame} into the program's functions and expressions. In short, `int f(int n) { ... }` becomes
 *
 * <pre>
 * int f(int n) { Frame frame = Frame.enter("f ...", n);
 *     try { ... } catch (Throwable error) { frame.raise(error); throw error; } finally { frame.leave(); } }
 * </pre>
 */
final class Rewriter extends StatementRewriter {

    private static final String FRAME = "recursiontutor.Frame";

    /** How each piece of a returned expression is announced. */
    private final Map<Tree, String> pieces = new IdentityHashMap<>();
    /** The name of the variable that each lambda is given to. */
    private final Map<Tree, String> lambdaNames = new IdentityHashMap<>();
    private final MethodTree main;
    private int functions;

    Rewriter(Source source, MethodTree main) {
        super(source);
        this.main = main;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null) {
            return null;
        }
        String piece = pieces.get(tree);
        String assignment = noteOfAssignment(tree);
        source.insertIf(piece != null, source.start(tree), " " + FRAME + ".see(");
        source.insertIf(assignment != null, source.start(tree), " " + FRAME + ".see(");
        super.scan(tree, null);
        source.insertIf(assignment != null, source.end(tree), "," + assignment + ")");
        source.insertIf(piece != null, source.end(tree), "," + piece + ")");
        return null;
    }

    /** Null unless the tree changes a local variable. */
    private String noteOfAssignment(Tree tree) {
        Tree target = null;
        if (tree instanceof AssignmentTree) {
            target = ((AssignmentTree) tree).getVariable();
            lambdaNames.put(((AssignmentTree) tree).getExpression(), Syntax.nameOf(target));
        } else if (tree instanceof CompoundAssignmentTree) {
            target = ((CompoundAssignmentTree) tree).getVariable();
        } else if (Syntax.isStep(tree)) {
            target = ((UnaryTree) tree).getExpression();
        }
        target = Syntax.bare(target);
        boolean isLocal =
            inside != null && target instanceof IdentifierTree && inside.variables.contains(Syntax.nameOf(target));
        return isLocal ? set(Syntax.nameOf(target), source.line(tree)) : null;
    }

    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void unused) {
        return null;
    }

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        lambdaNames.put(variable.getInitializer(), variable.getName().toString());
        return scan(variable.getInitializer(), null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        Tree method = call.getMethodSelect();
        boolean exits = Syntax.nameOf(method).equals("exit") && source.textOf(method).equals("System.exit");
        if (!exits || call.getArguments().size() != 1) {
            return super.visitMethodInvocation(call, null);
        }
        surround(call.getArguments().get(0), FRAME + ".exiting(", ")");
        return null;
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        Inside outer = inside;
        inside = null;
        boolean hasStatics = false;
        for (Tree member : type.getMembers()) {
            scan(member, null);
            hasStatics |= member instanceof VariableTree && isStatic(((VariableTree) member).getModifiers());
        }
        boolean mayHaveStaticBlock = source.unit.getTypeDecls().contains(type) || isStatic(type.getModifiers());
        if (hasStatics && mayHaveStaticBlock && type.getKind() == Tree.Kind.CLASS && source.isWrittenOut(type)) {
            source.insert(
                source.end(type) - 1,
                "static{" + FRAME + ".initialised(" + type.getSimpleName() + ".class);}"
            );
        }
        inside = outer;
        return null;
    }

    static boolean isStatic(ModifiersTree modifiers) {
        return modifiers.getFlags().contains(Modifier.STATIC);
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        BlockTree body = method.getBody();
        if (body == null) {
            return null;
        }
        Tree type = method.getReturnType();
        Function.Kind kind = Function.Kind.GIVES_A_VALUE;
        if (type == null) {
            kind = Function.Kind.CONSTRUCTOR;
        } else if (type.toString().equals("void")) {
            kind = method == main ? Function.Kind.MAIN : Function.Kind.VOID;
        }
        inside = new Inside("$frame" + functions++, kind, kind == Function.Kind.GIVES_A_VALUE ? type.toString() : null);
        if (!isStatic(method.getModifiers())) {
            inside.variables.add("this");
        }
        String name = type == null ? "constructor" : method.getName().toString();
        int line = source.lineAt(
            type != null ? source.start(type) : Math.max(source.start(method), source.end(method.getModifiers()))
        );
        wrap(body, opening(name, line, method.getParameters(), body));
        inside = null;
        return null;
    }

    /** One that has no name is part of the function that it is written in. */
    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        Inside outer = inside;
        Tree body = lambda.getBody();
        String name = lambdaNames.getOrDefault(lambda, "");
        inside = null;
        if (name.isEmpty() || mayGiveNothing(body)) {
            scan(body, null);
        } else {
            inside = new Inside("$frame" + functions++, Function.Kind.GIVES_A_VALUE, null);
            String opening = opening(name, source.line(lambda), lambda.getParameters(), body);
            if (body instanceof BlockTree) {
                wrap((BlockTree) body, opening);
            } else {
                source.insert(source.start(body), "{" + opening + marker(body) + "return");
                result(body);
                source.insert(source.end(body), ";" + closing() + "}");
            }
        }
        inside = outer;
        return null;
    }

    /** Only the types could tell whether a lambda with such a body returns it. */
    private static boolean mayGiveNothing(Tree body) {
        return (
            body instanceof MethodInvocationTree ||
            body instanceof NewClassTree ||
            body instanceof AssignmentTree ||
            body instanceof CompoundAssignmentTree ||
            Syntax.isStep(body)
        );
    }

    private void wrap(BlockTree body, String opening) {
        List<? extends StatementTree> statements = body.getStatements();
        int start = source.start(body) + 1;
        int first = 0;
        // Until a constructor has called another, there is no `this`.
        for (int index = 0; index < statements.size(); index++) {
            if (List.of("this", "super").contains(Syntax.calledBy(statements.get(index)))) {
                start = source.end(statements.get(index));
                first = index + 1;
            }
        }
        source.insert(start, opening);
        statements(statements.subList(first, statements.size()));
        source.insert(source.end(body) - 1, closing());
    }

    private String opening(String name, int line, List<? extends VariableTree> parameters, Tree body) {
        for (VariableTree parameter : parameters) {
            inside.declare(parameter);
        }
        String function = Function.describe(
            name,
            inside.kind,
            line,
            source.lineAt(source.end(body) - 1),
            Syntax.firstChoice(body, source),
            inside.variables
        );
        String result = inside.returnType == null ? "" : inside.returnType + " " + inside.frame + "result;";
        String arguments = "new java.lang.Object[]{" + String.join(",", inside.variables) + "}";
        String enter = FRAME + ".enter(" + Json.quote(function) + "," + arguments + ");";
        return FRAME + " " + inside.frame + "=" + enter + result + "try{";
    }

    private String closing() {
        String code =
            "}catch(java.lang.Throwable FRAMEerror){FRAME.raise(FRAMEerror);throw FRAMEerror;}finally{FRAME.leave();}";
        return code.replace("FRAME", inside.frame);
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void unused) {
        if (inside == null || inside.kind != Function.Kind.GIVES_A_VALUE || statement.getExpression() == null) {
            return super.visitReturn(statement, null);
        }
        result(statement.getExpression());
        return null;
    }

    /** The value goes through a variable of the return type, so that it is converted just as `return` would. */
    private void result(Tree returned) {
        planWorking(Syntax.bare(returned));
        surround(
            returned,
            " " + inside.frame + ".result(" + (inside.returnType == null ? "" : inside.frame + "result="),
            ")"
        );
    }

    private void planWorking(Tree whole) {
        if (whole instanceof ConditionalExpressionTree) {
            planWorking(Syntax.bare(((ConditionalExpressionTree) whole).getTrueExpression()));
            planWorking(Syntax.bare(((ConditionalExpressionTree) whole).getFalseExpression()));
            return;
        }
        List<Tree> found = new ArrayList<>();
        Syntax.addPieces(whole, found);
        if (found.contains(whole)) {
            return;
        }
        List<String> parts = new ArrayList<>();
        int done = source.start(whole);
        for (Tree piece : found) {
            parts.add(source.between(done, source.start(piece)));
            parts.add(source.textOf(piece));
            done = source.end(piece);
        }
        parts.add(source.between(done, source.end(whole)));
        String template = Json.quote(String.join(Working.SEPARATOR, parts));
        for (int index = 0; index < found.size(); index++) {
            pieces.put(found.get(index), call("piece", template, 2 * index + 1));
        }
    }

    private void surround(Tree tree, String before, String after) {
        source.insert(source.start(tree), before);
        scan(tree, null);
        source.insert(source.end(tree), after);
    }
}
