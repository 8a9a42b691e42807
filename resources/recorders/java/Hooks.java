package queenscope;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Puts calls of the recorder into a copy of a file. Its lines and what it does stay the same.
 *
 * <p>The JDK's debugger interface needs a round trip for each row of a grid at each step, and takes ten times as long
 * over eight queens.
 */
final class Hooks extends TreeScanner<Void, Void> {
    private static final String RECORDER = "queenscope.Recorder.";
    private static final Set<Tree.Kind> HAVE_STATEMENTS = EnumSet.of(Tree.Kind.IF, Tree.Kind.FOR_LOOP,
        Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.WHILE_LOOP, Tree.Kind.DO_WHILE_LOOP);

    /** The method that is being read. */
    private static final class Scope {
        MethodTree method;
        boolean isFollowed;
        boolean isHelper;
        final Set<String> variables = new LinkedHashSet<>();
        /** Those that are in reach, and certain to have a value. */
        final List<String> readable = new ArrayList<>();
    }

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final int firstLine;
    private final Set<String> followed;
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    private final List<Integer> returns = new ArrayList<>();
    private Scope scope;
    private Tree parent;

    Hooks(CompilationUnitTree unit, SourcePositions positions, int firstLine, Set<String> followed) {
        this.unit = unit;
        this.positions = positions;
        this.firstLine = firstLine;
        this.followed = followed;
    }

    String putInto(String source) {
        scan(unit, null);
        StringBuilder text = new StringBuilder(source);
        returns.forEach(start -> text.replace(start, start + "return".length(), "      "));
        for (Map.Entry<Integer, String> each : insertions.descendingMap().entrySet()) {
            text.insert(each.getKey(), each.getValue());
        }
        return text.toString();
    }

    @Override
    public Void scan(Tree tree, Void none) {
        if (tree == null) {
            return null;
        }
        Tree above = parent;
        Scope outer = scope;
        int readable = scope == null ? 0 : scope.readable.size();
        // A `return` in one of these is not the method's.
        scope = tree instanceof ClassTree || tree instanceof LambdaExpressionTree ? null : scope;
        boolean isStatement = scope != null && isStatementOf(above, tree);
        boolean needsBraces = isStatement && !(tree instanceof VariableTree);
        if (isStatement) {
            insert(start(tree), (needsBraces ? "{" : "") + RECORDER + "at(" + line(start(tree))
                + (scope.isFollowed ? ", " + values() : "") + ");");
        }
        parent = tree;
        super.scan(tree, none);
        parent = above;
        scope = outer;
        if (needsBraces) {
            insert(end(tree), "}");
        }
        if (scope != null) {
            scope.readable.subList(readable, scope.readable.size()).clear();
            noteValueFrom(tree, above);
        }
        return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void none) {
        if (method.getBody() == null || method.getReturnType() == null) {
            return super.visitMethod(method, none);
        }
        String name = method.getName().toString();
        scope = new Scope();
        scope.method = method;
        scope.isFollowed = followed.contains(name);
        scope.isHelper = !scope.isFollowed && method.getReturnType().toString().equals("boolean");
        method.getParameters().forEach(each -> scope.variables.add(each.getName().toString()));
        scope.readable.addAll(scope.variables);
        String arguments = values();
        scan(method.getBody(), none);

        int open = start(method.getBody()) + 1;
        int close = end(method.getBody()) - 1;
        String heading = '"' + name + "\\t" + method.getParameters().size() + "\\t" + String.join("\\t", scope.variables) + '"';
        if (scope.isFollowed) {
            String self = method.getModifiers().getFlags().contains(Modifier.STATIC) ? "null" : "this";
            insertFirst(open, "boolean $on = " + RECORDER + "enter(" + heading + ", " + self + ", " + arguments + "); try {");
            insert(close, "} catch (Throwable $error) { " + RECORDER + "fail($on); throw $error; } finally { "
                + RECORDER + "leave($on, " + line(close) + ", " + arguments + "); }");
        } else if (scope.isHelper) {
            insertFirst(open, "String $asked = " + RECORDER + "ask(" + heading + ", " + arguments + ");");
        }
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void none) {
        if (scope == null || !scope.isFollowed && !scope.isHelper) {
            return super.visitReturn(tree, none);
        }
        int line = line(start(tree));
        if (tree.getExpression() == null) {
            insert(start(tree), RECORDER + "result($on, " + line + ", " + values() + ", \"\");");
            return null;
        }
        returns.add(start(tree));
        insert(start(tree), scope.method.getReturnType() + " $result =");
        super.visitReturn(tree, none);
        insert(end(tree), RECORDER + (scope.isHelper ? "answer($asked, " + line + ", $result)"
            : "result($on, " + line + ", " + values() + ", new Object[] {$result})") + "; return $result;");
        return null;
    }

    /** Whether another statement may be put before it. In `int a, b;` both begin at the same place. */
    private boolean isStatementOf(Tree above, Tree tree) {
        if (!(tree instanceof StatementTree) || tree instanceof BlockTree || tree instanceof ClassTree) {
            return false;
        }
        if (above instanceof BlockTree || above instanceof CaseTree) {
            List<? extends StatementTree> all = above instanceof BlockTree ? ((BlockTree) above).getStatements()
                : ((CaseTree) above).getStatements();
            return all != null && all.stream().filter(each -> start(each) == start(tree)).findFirst().orElse(null) == tree;
        }
        return above instanceof ForLoopTree ? ((ForLoopTree) above).getStatement() == tree
            : HAVE_STATEMENTS.contains(above.getKind()) && !(tree instanceof VariableTree);
    }

    /** A variable that is declared with a value, or given one as a loop begins. */
    private void noteValueFrom(Tree tree, Tree above) {
        if (tree instanceof VariableTree) {
            String name = ((VariableTree) tree).getName().toString();
            scope.variables.add(name);
            if (!name.isEmpty() && (((VariableTree) tree).getInitializer() != null || above instanceof EnhancedForLoopTree)) {
                scope.readable.add(name);
            }
        } else if (above instanceof ForLoopTree && ((ForLoopTree) above).getInitializer().contains(tree)
                && ((ExpressionStatementTree) tree).getExpression() instanceof AssignmentTree) {
            scope.readable.add(((AssignmentTree) ((ExpressionStatementTree) tree).getExpression()).getVariable().toString());
        }
    }

    private String values() {
        return scope.variables.stream().map(name -> scope.readable.contains(name) ? name : RECORDER + "UNSET")
            .collect(Collectors.joining(", ", "new Object[] {", "}"));
    }

    private void insert(int position, String text) {
        insertions.merge(position, text, String::concat);
    }

    private void insertFirst(int position, String text) {
        insertions.merge(position, text, (later, first) -> first + later);
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private int line(int position) {
        return firstLine + (int) unit.getLineMap().getLineNumber(position);
    }
}
