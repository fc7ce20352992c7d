package recursiontutor;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The part of the {@link Rewriter} that tells of each statement: its line, its variables, and how an `if` came out. */
class StatementRewriter extends TreeScanner<Void, Void> {

    /** A function that is being rewritten. */
    static final class Inside {

        /** The variable that holds its frame. */
        final String frame;
        final Function.Kind kind;
        /** Null if it has none, or is a lambda. */
        final String returnType;
        /** Those that are in scope. A variable's place here is its slot. */
        final List<String> variables = new ArrayList<>();

        Inside(String frame, Function.Kind kind, String returnType) {
            this.frame = frame;
            this.kind = kind;
            this.returnType = returnType;
        }

        /** False for one that has no name. */
        boolean declare(VariableTree variable) {
            String name = variable.getName().toString();
            return !name.isEmpty() && !name.equals("_") && variables.add(name);
        }
    }

    final Source source;
    /** Null in code that has no frame. */
    Inside inside;

    StatementRewriter(Source source) {
        this.source = source;
    }

    /** The variables that a statement declares inside itself are gone after it. */
    @Override
    public Void scan(Tree tree, Void unused) {
        List<String> variables = inside == null || tree instanceof CaseTree ? new ArrayList<>() : inside.variables;
        int slots = variables.size();
        super.scan(tree, null);
        variables.subList(slots, variables.size()).clear();
        return null;
    }

    /** Code that calls a method of the frame. */
    String call(String method, Object... arguments) {
        StringJoiner call = new StringJoiner(",", inside.frame + "." + method + "(", ")");
        for (Object argument : arguments) {
            call.add(String.valueOf(argument));
        }
        return call.toString();
    }

    String marker(Tree statement) {
        String lone = Syntax.loneCall(statement);
        return (
            call("at", source.line(statement), inside.variables.size(), lone == null ? null : Json.quote(lone)) + ";"
        );
    }

    String set(String name, int line) {
        return call("set", line, inside.variables.lastIndexOf(name), Json.quote(name), name);
    }

    /** Brings a variable into scope, and gives the statement that tells its value, if it has one. */
    private String declare(Tree tree, boolean hasValue) {
        if (!(tree instanceof VariableTree)) {
            return "";
        }
        VariableTree variable = (VariableTree) tree;
        boolean isTold = inside.declare(variable) && (hasValue || variable.getInitializer() != null);
        return isTold ? set(variable.getName().toString(), Integer.MAX_VALUE) + ";" : "";
    }

    void statements(List<? extends StatementTree> statements) {
        String values = "";
        for (int index = 0; index < statements.size(); index++) {
            StatementTree statement = statements.get(index);
            // `int a = 1, b = 2;` is two trees with one start.
            boolean isFirst = index == 0 || source.start(statements.get(index - 1)) != source.start(statement);
            boolean isLast =
                index + 1 == statements.size() || source.start(statements.get(index + 1)) != source.start(statement);
            boolean doesNothing =
                statement instanceof BlockTree ||
                statement instanceof ClassTree ||
                statement instanceof EmptyStatementTree;
            source.insertIf(isFirst && !doesNothing, source.start(statement), marker(statement));
            scan(statement, null);
            values += declare(statement, false);
            if (isLast) {
                source.insert(source.end(statement), values);
                values = "";
            }
        }
    }

    /** A branch or a loop's body, which may lack its braces. */
    private void body(StatementTree body, String first) {
        source.insert(source.start(body), "{" + first);
        statements(List.of(body));
        source.insert(source.end(body), "}");
    }

    private String test(IfTree choice, boolean holds) {
        Json entry = Syntax.testEntry(choice, inside.variables, source).with("holds", holds);
        return call("test", Json.quote(entry.toString())) + ";";
    }

    private String round(Tree loop) {
        return call("round", source.line(loop), inside.variables.size()) + ";";
    }

    @Override
    public Void visitBlock(BlockTree block, Void unused) {
        if (inside == null) {
            return super.visitBlock(block, null);
        }
        statements(block.getStatements());
        return null;
    }

    @Override
    public Void visitCase(CaseTree branch, Void unused) {
        // After `->` there is no list of statements.
        if (inside == null || branch.getStatements() == null) {
            return super.visitCase(branch, null);
        }
        statements(branch.getStatements());
        return null;
    }

    /** The condition is left as it is, since the compiler draws conclusions from it. */
    @Override
    public Void visitIf(IfTree choice, Void unused) {
        if (inside == null) {
            return super.visitIf(choice, null);
        }
        scan(choice.getCondition(), null);
        body(choice.getThenStatement(), test(choice, true));
        if (choice.getElseStatement() == null) {
            source.insert(source.end(choice), "else{" + test(choice, false) + "}");
        } else {
            body(choice.getElseStatement(), test(choice, false));
        }
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
        if (inside == null) {
            return super.visitWhileLoop(loop, null);
        }
        scan(loop.getCondition(), null);
        body(loop.getStatement(), round(loop));
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
        if (inside == null) {
            return super.visitDoWhileLoop(loop, null);
        }
        body(loop.getStatement(), round(loop));
        return scan(loop.getCondition(), null);
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void unused) {
        if (inside == null) {
            return super.visitForLoop(loop, null);
        }
        String values = "";
        for (StatementTree start : loop.getInitializer()) {
            scan(start, null);
            values += declare(start, false);
        }
        scan(loop.getCondition(), null);
        scan(loop.getUpdate(), null);
        body(loop.getStatement(), round(loop) + values);
        return null;
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
        if (inside == null) {
            return super.visitEnhancedForLoop(loop, null);
        }
        scan(loop.getExpression(), null);
        body(loop.getStatement(), round(loop) + declare(loop.getVariable(), true));
        return null;
    }

    @Override
    public Void visitCatch(CatchTree handler, Void unused) {
        if (inside == null) {
            return super.visitCatch(handler, null);
        }
        body(handler.getBlock(), marker(handler) + declare(handler.getParameter(), true));
        return null;
    }
}
