<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ActivityBadge</name>
    <message>
        <source>Work under way</source>
        <translation>Trabajo en curso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>BoardOpener</name>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>No se puede leer «%1».</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>No hay nada que pegar.</translation>
    </message>
    <message>
        <source>Copy a board or a program’s output first.</source>
        <translation>Copia antes un tablero o la salida de un programa.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>The log cannot be followed.</source>
        <translation>No se puede seguir el registro.</translation>
    </message>
    <message>
        <source>That cannot be read.</source>
        <translation>Eso no se puede leer.</translation>
    </message>
    <message>
        <source>there is nothing to check: every file was skipped</source>
        <translation>no hay nada que comprobar: se han omitido todos los archivos</translation>
    </message>
</context>
<context>
    <name>BoardPanel</name>
    <message>
        <source>Run to Here</source>
        <translation>Avanzar hasta aquí</translation>
    </message>
</context>
<context>
    <name>BuiltInLesson</name>
    <message>
        <source>Four queens, step by step</source>
        <translation>Cuatro reinas, paso a paso</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>El problema</translation>
    </message>
    <message>
        <source>Put 4 queens on the board so that no two share a row, a column or a diagonal. Why must every row hold exactly one? Try it on paper before we go on.</source>
        <translation>Pon 4 reinas en el tablero sin que dos compartan fila, columna ni diagonal. ¿Por qué debe haber exactamente una en cada fila? Pruébalo en papel antes de seguir.</translation>
    </message>
    <message>
        <source>Two queens in one row would attack each other, and there are as many queens as rows. So the only question left is which column each row gets.</source>
        <translation>Dos reinas en una fila se atacarían, y hay tantas reinas como filas. Así que solo queda decidir qué columna le toca a cada fila.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>We fill the rows from the top, and try each row’s squares from the left, counting from zero as the code does. The first queen takes column 0, which goes on a list. Why is the square below her rejected at once?</source>
        <translation>Llenamos las filas desde arriba y probamos las casillas de cada una desde la izquierda, contando desde cero como el código. La primera reina toma la columna 0, que se anota en una lista. ¿Por qué se rechaza enseguida la casilla de debajo?</translation>
    </message>
    <message>
        <source>Its column is on the list already. One look at the list is enough, wherever the other queen stands.</source>
        <translation>Su columna ya está en la lista. Basta mirar la lista, esté donde esté la otra reina.</translation>
    </message>
    <message>
        <source>Diag−</source>
        <translation>Diag−</translation>
    </message>
    <message>
        <source>Going down and to the right, row − column never changes. Row 1, column 1 has Diag− 0, and so has the first queen. What is the next square to try, and is it safe?</source>
        <translation>Al bajar hacia la derecha, fila − columna no cambia. La fila 1, columna 1 tiene Diag− 0, igual que la primera reina. ¿Qué casilla se prueba después, y es segura?</translation>
    </message>
    <message>
        <source>The next square to the right. Its column and both its diagonals are free, so the second queen lands there.</source>
        <translation>La siguiente a la derecha. Su columna y sus dos diagonales están libres, así que la segunda reina va ahí.</translation>
    </message>
    <message>
        <source>Diag+</source>
        <translation>Diag+</translation>
    </message>
    <message>
        <source>Going down and to the left, row + column never changes. Row 2, column 1 has Diag+ 3, and so has the queen up to its right. Three lists answer every question. Is any square of this row safe?</source>
        <translation>Al bajar hacia la izquierda, fila + columna no cambia. La fila 2, columna 1 tiene Diag+ 3, igual que la reina de arriba a su derecha. Tres listas responden a todo. ¿Hay alguna casilla segura en esta fila?</translation>
    </message>
    <message>
        <source>No. Two are in columns that are taken, and the other two are on the second queen’s diagonals.</source>
        <translation>No. Dos están en columnas ocupadas, y las otras dos en las diagonales de la segunda reina.</translation>
    </message>
    <message>
        <source>The first dead end</source>
        <translation>El primer callejón sin salida</translation>
    </message>
    <message>
        <source>Every square of row 2 is attacked. Nothing that we put below could mend that, so we do not go on. Which queen has to move: the first, or the last one placed?</source>
        <translation>Todas las casillas de la fila 2 están atacadas. Nada de lo que pongamos debajo puede arreglarlo, así que no seguimos. ¿Qué reina debe moverse: la primera o la última colocada?</translation>
    </message>
    <message>
        <source>The last one placed. She still has a square left to try, so the first queen has not been proved wrong yet.</source>
        <translation>La última colocada. Aún le queda una casilla por probar, así que todavía no se ha demostrado que la primera esté mal.</translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>The last queen placed is taken back, and her row goes on from where it stopped. Where does the next queen go?</source>
        <translation>Se retira la última reina colocada, y su fila sigue por donde iba. ¿Adónde va la siguiente reina?</translation>
    </message>
    <message>
        <source>One square on, in the row of the queen who was taken back. The squares to her left have been tried already.</source>
        <translation>Una casilla más allá, en la fila de la reina retirada. Las casillas de su izquierda ya se probaron.</translation>
    </message>
    <message>
        <source>The corner fails</source>
        <translation>La esquina falla</translation>
    </message>
    <message>
        <source>Another dead end, and now one backtrack follows another. What have we proved about a queen in the corner, and how many full boards did we look at to prove it?</source>
        <translation>Otro callejón sin salida, y ahora un retroceso sigue a otro. ¿Qué hemos demostrado sobre una reina en la esquina, y cuántos tableros llenos miramos para ello?</translation>
    </message>
    <message>
        <source>No solution has a queen in that corner. We looked at no full board at all: every attempt failed before the last row was filled.</source>
        <translation>Ninguna solución tiene una reina en esa esquina. No miramos ningún tablero lleno: todos los intentos fallaron antes de llenar la última fila.</translation>
    </message>
    <message>
        <source>The first solution</source>
        <translation>La primera solución</translation>
    </message>
    <message>
        <source>So the first queen moves one square on. This time no queen is taken back, and the search succeeds after 8 placements and 26 tests in all. Can you call out each queen before she lands?</source>
        <translation>Así que la primera reina avanza una casilla. Esta vez no se retira ninguna, y la búsqueda acierta tras 8 colocaciones y 26 pruebas en total. ¿Puedes anunciar cada reina antes de que llegue?</translation>
    </message>
    <message>
        <source>Each takes the first safe square of her row, which gives `[1, 3, 0, 2]`.</source>
        <translation>Cada una toma la primera casilla segura de su fila, lo que da `[1, 3, 0, 2]`.</translation>
    </message>
    <message>
        <source>The whole search</source>
        <translation>La búsqueda entera</translation>
    </message>
    <message>
        <source>Going on finds one more solution, and then nothing is left to try: 16 placements in all. Why is the right half of the tree the mirror image of the left?</source>
        <translation>Al seguir aparece otra solución, y luego no queda nada por probar: 16 colocaciones en total. ¿Por qué la mitad derecha del árbol es el reflejo de la izquierda?</translation>
    </message>
    <message>
        <source>The mirror image of a safe board is safe. So whatever happens below a first queen happens, mirrored, below the one opposite her.</source>
        <translation>El reflejo de un tablero seguro es seguro. Así que lo que ocurre bajo una primera reina ocurre, reflejado, bajo la opuesta.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Be the solver on 6 queens. Say where each queen goes, or which one is taken back. In Queenscope, the exercise’s code gives everyone the same moves.</source>
        <translation>Sé el algoritmo con 6 reinas. Di adónde va cada reina, o cuál se retira. En Queenscope, el código del ejercicio da a todos los mismos movimientos.</translation>
    </message>
    <message>
        <source>Recursion and the call stack</source>
        <translation>La recursión y la pila de llamadas</translation>
    </message>
    <message>
        <source>A function that calls itself</source>
        <translation>Una función que se llama a sí misma</translation>
    </message>
    <message>
        <source>To fill the board from some row down, put a queen on that row and leave the rest to the same function:
```
def solve(row):
    for each safe column:
        place a queen
        solve(row + 1)
        take her back
```
What is missing, without which it would never report a solution?</source>
        <translation>Para llenar el tablero desde una fila hacia abajo, pon una reina en esa fila y deja el resto a la misma función:
```
def solve(row):
    por cada columna segura:
        coloca una reina
        solve(row + 1)
        retírala
```
¿Qué falta, sin lo cual nunca daría una solución?</translation>
    </message>
    <message>
        <source>A base case. Past the last row there is nothing to fill: the board is a solution, and the call returns.</source>
        <translation>Un caso base. Tras la última fila no hay nada que llenar: el tablero es una solución, y la llamada retorna.</translation>
    </message>
    <message>
        <source>The first call</source>
        <translation>La primera llamada</translation>
    </message>
    <message>
        <source>The program starts with `solve(0)`. Its loop finds a safe square, puts a queen there, and calls `solve(1)`. Is the first call finished now?</source>
        <translation>El programa empieza con `solve(0)`. Su bucle halla una casilla segura, pone ahí una reina y llama a `solve(1)`. ¿Ha terminado ya la primera llamada?</translation>
    </message>
    <message>
        <source>No. It waits in the middle of its loop until the new call returns. The call stack lists every call that is waiting.</source>
        <translation>No. Espera en mitad de su bucle hasta que retorne la llamada nueva. La pila de llamadas enumera todas las que esperan.</translation>
    </message>
    <message>
        <source>Each call has its own variables</source>
        <translation>Cada llamada tiene sus variables</translation>
    </message>
    <message>
        <source>Now `solve(1)` runs the same loop. It has a `row` and a `col` of its own. While its `col` moves along, what happens to the `col` of the first call?</source>
        <translation>Ahora `solve(1)` ejecuta el mismo bucle. Tiene su propia `row` y su propia `col`. Mientras su `col` avanza, ¿qué le pasa a la `col` de la primera llamada?</translation>
    </message>
    <message>
        <source>Nothing. Each call keeps its own on the stack. Only the list `queens` is shared by all of them.</source>
        <translation>Nada. Cada llamada guarda la suya en la pila. Solo la lista `queens` es común a todas.</translation>
    </message>
    <message>
        <source>Running out</source>
        <translation>Sin opciones</translation>
    </message>
    <message>
        <source>The third call tries every column, and none is safe. Its loop ends, and with it the function. Where does the program go next?</source>
        <translation>La tercera llamada prueba todas las columnas, y ninguna es segura. Su bucle termina, y con él la función. ¿Por dónde sigue el programa?</translation>
    </message>
    <message>
        <source>Back to the call that made it, at the line after `solve(row + 1)`. That line takes the queen back.</source>
        <translation>Por la llamada que la hizo, en la línea que sigue a `solve(row + 1)`. Esa línea retira la reina.</translation>
    </message>
    <message>
        <source>Coming back</source>
        <translation>El regreso</translation>
    </message>
    <message>
        <source>The call returns, and leaves the stack. Its caller takes its queen back, and goes on with its own loop. How does it know which column is next?</source>
        <translation>La llamada retorna y sale de la pila. La que la llamó retira su reina y sigue con su propio bucle. ¿Cómo sabe qué columna toca?</translation>
    </message>
    <message>
        <source>Its `col` has been on the stack all along. That is all that backtracking is: a return, and a loop that goes on.</source>
        <translation>Su `col` ha estado en la pila todo el tiempo. La vuelta atrás no es más que eso: un retorno, y un bucle que sigue.</translation>
    </message>
    <message>
        <source>Why take her back?</source>
        <translation>¿Por qué retirarla?</translation>
    </message>
    <message>
        <source>Three calls fail, one after another, and each queen is taken back. Watch `queens` shrink with the stack. What would go wrong without the last line?</source>
        <translation>Fallan tres llamadas seguidas, y se retira cada reina. Mira cómo `queens` encoge con la pila. ¿Qué iría mal sin la última línea?</translation>
    </message>
    <message>
        <source>Returning restores a call’s own variables, but not a shared list. The old queens would stay on the board, and attack squares that are really safe.</source>
        <translation>Retornar restaura las variables propias de una llamada, pero no una lista común. Las reinas viejas seguirían en el tablero y atacarían casillas que en realidad son seguras.</translation>
    </message>
    <message>
        <source>The base case</source>
        <translation>El caso base</translation>
    </message>
    <message>
        <source>This time every row gets a queen. The last call finds `row == N`, and prints the board. How many calls are on the stack at that moment?</source>
        <translation>Esta vez cada fila recibe una reina. La última llamada ve que `row == N`, e imprime el tablero. ¿Cuántas llamadas hay en la pila en ese momento?</translation>
    </message>
    <message>
        <source>Five: one for each row, and the one that prints. However long the search runs, the stack never gets deeper.</source>
        <translation>Cinco: una por fila, y la que imprime. Por mucho que dure la búsqueda, la pila nunca crece más.</translation>
    </message>
    <message>
        <source>The stack is a path</source>
        <translation>La pila es un camino</translation>
    </message>
    <message>
        <source>The tree shows every call that has been made. The stack holds only those that have not returned. Where are they in the tree?</source>
        <translation>El árbol muestra todas las llamadas que se han hecho. La pila solo tiene las que no han retornado. ¿Dónde están en el árbol?</translation>
    </message>
    <message>
        <source>On the path from the root to the present node. A call goes down one level, and a return goes up one.</source>
        <translation>En el camino de la raíz al nodo actual. Una llamada baja un nivel, y un retorno sube uno.</translation>
    </message>
    <message>
        <source>Stopping at the first</source>
        <translation>Parar en la primera</translation>
    </message>
    <message>
        <source>To stop at one solution, `solve` returns true, and each caller passes that on at once. Why do the queens stay on the board this time?</source>
        <translation>Para parar en una solución, `solve` devuelve verdadero, y cada llamada lo transmite enseguida. ¿Por qué se quedan esta vez las reinas en el tablero?</translation>
    </message>
    <message>
        <source>Each call returns before it takes its queen back. The stack empties, but the list keeps the solution.</source>
        <translation>Cada llamada retorna antes de retirar su reina. La pila se vacía, pero la lista conserva la solución.</translation>
    </message>
    <message>
        <source>From 4.4 billion boards to 2,057 nodes</source>
        <translation>De 4.400 millones de tableros a 2.057 nodos</translation>
    </message>
    <message>
        <source>Any eight squares</source>
        <translation>Ocho casillas cualesquiera</translation>
    </message>
    <message>
        <source>The plainest idea: choose any 8 squares, and test the full board. That is 4,426,165,368 boards. What is foolish about the first one, and about the millions that follow it?</source>
        <translation>La idea más simple: elegir 8 casillas cualesquiera y comprobar el tablero lleno. Son 4.426.165.368 tableros. ¿Qué tiene de absurdo el primero, y los millones que le siguen?</translation>
    </message>
    <message>
        <source>The first board has all its queens in the top row. The second queen has ruined the board already, yet every way to add the others is tried.</source>
        <translation>El primer tablero tiene todas sus reinas en la fila de arriba. La segunda reina ya lo ha estropeado, y aun así se prueban todas las formas de añadir las demás.</translation>
    </message>
    <message>
        <source>One queen per row</source>
        <translation>Una reina por fila</translation>
    </message>
    <message>
        <source>Two queens can never share a row, so give each her own. That leaves 16,777,216 boards. The same thought can be used once more. How?</source>
        <translation>Dos reinas nunca pueden compartir fila, así que demos a cada una la suya. Quedan 16.777.216 tableros. La misma idea sirve otra vez. ¿Cómo?</translation>
    </message>
    <message>
        <source>Two queens can never share a column either, so no column need be used twice.</source>
        <translation>Dos reinas tampoco pueden compartir columna, así que no hace falta usar ninguna dos veces.</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutaciones</translation>
    </message>
    <message>
        <source>Use each column once as well, and 40,320 boards are left. Only diagonals can still go wrong. After how many queens was this board already hopeless?</source>
        <translation>Si además se usa cada columna una vez, quedan 40.320 tableros. Solo pueden fallar las diagonales. ¿Tras cuántas reinas ya no tenía remedio este tablero?</translation>
    </message>
    <message>
        <source>After two: the first and the second share a diagonal. All that was placed after them was wasted.</source>
        <translation>Tras dos: la primera y la segunda comparten diagonal. Todo lo colocado después fue en vano.</translation>
    </message>
    <message>
        <source>Test as you go</source>
        <translation>Comprobar sobre la marcha</translation>
    </message>
    <message>
        <source>Backtracking tests each queen as she arrives, and never builds on a board that has failed. Its whole tree has 2,057 nodes: the empty board, and 2,056 queens placed. What does one rejected square save?</source>
        <translation>La vuelta atrás comprueba cada reina al llegar, y nunca construye sobre un tablero que ha fallado. Su árbol entero tiene 2.057 nodos: el tablero vacío y 2.056 reinas colocadas. ¿Qué ahorra una casilla rechazada?</translation>
    </message>
    <message>
        <source>Every board that would have been built on it. The nearer the top the square is, the more boards that is.</source>
        <translation>Todos los tableros que se habrían construido sobre ella. Cuanto más arriba está la casilla, más son.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Each line is many times the one below it. Backtracking’s line is far the lowest of the searches, but it still climbs. What does a straight line mean on such a scale?</source>
        <translation>Cada línea vale muchas veces la de debajo. La de la vuelta atrás es con mucho la más baja de las búsquedas, pero también sube. ¿Qué significa una recta en una escala así?</translation>
    </message>
    <message>
        <source>Exponential growth: each extra queen multiplies the work by the same factor. These lines even bend upwards.</source>
        <translation>Crecimiento exponencial: cada reina más multiplica el trabajo por el mismo factor. Estas líneas incluso se curvan hacia arriba.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Mirar hacia delante</translation>
    </message>
    <message>
        <source>Forward checking counts the open squares of every empty row, and gives up when any has none. It places 1,724 queens, against 2,056. When would plain backtracking have noticed?</source>
        <translation>La comprobación previa cuenta las casillas libres de cada fila vacía, y se rinde cuando alguna no tiene. Coloca 1.724 reinas, frente a 2.056. ¿Cuándo lo habría notado la vuelta atrás simple?</translation>
    </message>
    <message>
        <source>Only on reaching that row, and then again for every way of filling the rows above it.</source>
        <translation>Solo al llegar a esa fila, y de nuevo por cada forma de llenar las filas de encima.</translation>
    </message>
    <message>
        <source>Fewest first</source>
        <translation>Primero la que tiene menos</translation>
    </message>
    <message>
        <source>Why fill the rows in order? Take the one with the fewest open squares, and the search places only 1,360 queens. Which row is next? And why is it wise to choose where failure is likeliest?</source>
        <translation>¿Por qué llenar las filas en orden? Si se toma la de menos casillas libres, la búsqueda coloca solo 1.360 reinas. ¿Qué fila sigue? ¿Y por qué conviene elegir donde es más probable fallar?</translation>
    </message>
    <message>
        <source>The row of the newest queen, which had just one open square. A board that is going to fail had better fail soon, while little is built on it.</source>
        <translation>La fila de la última reina, que solo tenía una casilla libre. Si un tablero va a fallar, mejor que falle pronto, cuando hay poco construido sobre él.</translation>
    </message>
    <message>
        <source>Columns count too</source>
        <translation>Las columnas también cuentan</translation>
    </message>
    <message>
        <source>Every column needs a queen, just as every row does. Watching both is exact cover, and it places 1,198 queens. Each node now costs more. When is that worth it?</source>
        <translation>Cada columna necesita una reina, igual que cada fila. Vigilar ambas es la cobertura exacta, que coloca 1.198 reinas. Ahora cada nodo cuesta más. ¿Cuándo compensa?</translation>
    </message>
    <message>
        <source>When the subtrees that it cuts off would have cost more than the bookkeeping. That is likelier on a large board, or one with queens given.</source>
        <translation>Cuando los subárboles que poda habrían costado más que llevar la cuenta. Es más probable en un tablero grande, o con reinas fijas.</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>Four searches run to their first solution, each placing a queen at the same rate. Which will win? Would it still win if we counted time?</source>
        <translation>Cuatro búsquedas corren hasta su primera solución, colocando reinas al mismo ritmo. ¿Cuál ganará? ¿Ganaría también si contáramos el tiempo?</translation>
    </message>
    <message>
        <source>The searches that look further ahead need fewer placements over the whole tree, but one first solution is partly luck. Each of their placements also takes longer, so a clock could rank them otherwise.</source>
        <translation>Las que miran más lejos necesitan menos colocaciones en el árbol entero, pero una primera solución depende en parte de la suerte. Además cada colocación suya tarda más, así que un reloj podría ordenarlas de otro modo.</translation>
    </message>
    <message>
        <source>Why 92 solutions are 12 families</source>
        <translation>Por qué 92 soluciones son 12 familias</translation>
    </message>
    <message>
        <source>One of many</source>
        <translation>Una entre muchas</translation>
    </message>
    <message>
        <source>The puzzle has 92 solutions, and this is the first. Turn the board, or look at it in a mirror, and it is still a solution. Why? In how many ways can the whole board be turned or flipped?</source>
        <translation>El problema tiene 92 soluciones, y esta es la primera. Gira el tablero, o míralo en un espejo, y sigue siendo una solución. ¿Por qué? ¿De cuántas formas se puede girar o reflejar el tablero entero?</translation>
    </message>
    <message>
        <source>Turning and flipping take rows, columns and diagonals to rows, columns and diagonals, so no attack appears. There are eight ways: four turns, counting none at all, and four flips.</source>
        <translation>Girar y reflejar convierten filas, columnas y diagonales en filas, columnas y diagonales, así que no aparece ningún ataque. Hay ocho formas: cuatro giros, contando el nulo, y cuatro reflejos.</translation>
    </message>
    <message>
        <source>A family</source>
        <translation>Una familia</translation>
    </message>
    <message>
        <source>A solution’s rotations and reflections are its family. This one has 8 different members. If all were like it, 92 would be a multiple of 8. So what must be true of some solution?</source>
        <translation>Los giros y reflejos de una solución son su familia. Esta tiene 8 miembros distintos. Si todas fueran así, 92 sería múltiplo de 8. ¿Qué debe cumplir entonces alguna solución?</translation>
    </message>
    <message>
        <source>It must be equal to one of its own rotations or reflections, so that its family is smaller.</source>
        <translation>Debe ser igual a uno de sus propios giros o reflejos, de modo que su familia sea menor.</translation>
    </message>
    <message>
        <source>The odd one out</source>
        <translation>La excepción</translation>
    </message>
    <message>
        <source>Turn 2 4 1 7 0 6 3 5 half round, and it is the same board. Its family has only 4 members. Could a solution ever be its own mirror image?</source>
        <translation>Da media vuelta al tablero 2 4 1 7 0 6 3 5 y obtendrás el mismo tablero. Su familia solo tiene 4 miembros. ¿Podría una solución ser su propio reflejo?</translation>
    </message>
    <message>
        <source>No, unless it has just one queen. A queen and her mirror image would share a row, a column or a diagonal. And if all stood on the mirror line, they would share that.</source>
        <translation>No, salvo que tenga una sola reina. Una reina y su reflejo compartirían fila, columna o diagonal. Y si todas estuvieran sobre el eje del espejo, compartirían ese eje.</translation>
    </message>
    <message>
        <source>Twelve families</source>
        <translation>Doce familias</translation>
    </message>
    <message>
        <source>So the 92 solutions are 11 families of 8 and 1 family of 4, which makes 12 families. Each is shown by its first member in dictionary order. Must a program find every solution to know them all?</source>
        <translation>Así que las 92 soluciones son 11 familias de 8 y 1 familia de 4, en total 12 familias. De cada una se muestra su primer miembro en orden lexicográfico. ¿Debe un programa hallar todas las soluciones para conocerlas?</translation>
    </message>
    <message>
        <source>No. One member of each family is enough, and the others follow by turning and flipping it.</source>
        <translation>No. Basta un miembro de cada familia; los demás salen al girarlo y reflejarlo.</translation>
    </message>
    <message>
        <source>Peel the board</source>
        <translation>Pelar el tablero</translation>
    </message>
    <message>
        <source>Turning and reflecting keep every queen on her own ring. If the outer ring has no symmetry, neither has the board, whatever goes inside. How early can we tell which member of its family this is?</source>
        <translation>Al girar y reflejar, cada reina se queda en su anillo. Si el anillo exterior no tiene simetría, el tablero tampoco, haya lo que haya dentro. ¿Cuándo podemos saber qué miembro de su familia es este?</translation>
    </message>
    <message>
        <source>As soon as the outer ring is filled: compare the ring with its own rotations and reflections.</source>
        <translation>En cuanto se llena el anillo exterior: basta compararlo con sus propios giros y reflejos.</translation>
    </message>
    <message>
        <source>Ring by ring</source>
        <translation>Anillo a anillo</translation>
    </message>
    <message>
        <source>This search fills the outer ring first, and compares it with its rotations and reflections. This ring fails, though no queen is attacked: it is a reflection of one that has been searched already. What is lost by giving it up?</source>
        <translation>Esta búsqueda llena primero el anillo exterior, y lo compara con sus giros y reflejos. Este anillo falla aunque ninguna reina está atacada: es el reflejo de otro ya explorado. ¿Qué se pierde al abandonarlo?</translation>
    </message>
    <message>
        <source>Nothing. Every solution inside this ring is a reflection of one inside the earlier ring.</source>
        <translation>Nada. Cada solución dentro de este anillo es el reflejo de una dentro del anterior.</translation>
    </message>
    <message>
        <source>One for eight</source>
        <translation>Una por ocho</translation>
    </message>
    <message>
        <source>Once no symmetry is left, it fills rows as usual. Each solution that it finds stands for a whole family. How do we get back the full count?</source>
        <translation>Cuando no queda simetría, llena las filas como siempre. Cada solución que halla vale por una familia entera. ¿Cómo recuperamos el total?</translation>
    </message>
    <message>
        <source>Add up the sizes of the families: eight for most, and four or two for those with a symmetry.</source>
        <translation>Sumando los tamaños de las familias: ocho para la mayoría, y cuatro o dos para las que tienen simetría.</translation>
    </message>
    <message>
        <source>With and without</source>
        <translation>Con y sin</translation>
    </message>
    <message>
        <source>Now 10 queens. Plain backtracking races the search by rings to the very end, each placing queens at the same rate. What is the most that symmetry could save?</source>
        <translation>Ahora 10 reinas. La vuelta atrás simple compite hasta el final con la búsqueda por anillos, colocando reinas al mismo ritmo. ¿Cuánto puede ahorrar la simetría, como mucho?</translation>
    </message>
    <message>
        <source>Seven eighths of the work, since a family has eight members at most.</source>
        <translation>Siete octavos del trabajo, pues una familia tiene como mucho ocho miembros.</translation>
    </message>
    <message>
        <source>The saving</source>
        <translation>El ahorro</translation>
    </message>
    <message>
        <source>Ring by ring, it is 12,865 placements against 35,538, for 92 families that stand for the same 724 solutions. Why is the saving so much less than eightfold?</source>
        <translation>Anillo a anillo son 12.865 colocaciones frente a 35.538, para 92 familias que valen por las mismas 724 soluciones. ¿Por qué queda el ahorro tan lejos de ocho veces?</translation>
    </message>
    <message>
        <source>Filling by rings prunes less than filling by rows, and a ring has to be built before it can be compared. Both eat into the saving.</source>
        <translation>Llenar por anillos poda menos que llenar por filas, y hay que construir un anillo antes de compararlo. Ambas cosas reducen el ahorro.</translation>
    </message>
    <message>
        <source>Making it fast: bit masks and cores</source>
        <translation>Hacerlo rápido: máscaras de bits y núcleos</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>En qué se va el tiempo</translation>
    </message>
    <message>
        <source>To place 2,056 queens, backtracking tests 15,720 squares, each against three lists. Most tests fail. Could we ask about a whole row at once?</source>
        <translation>Para colocar 2.056 reinas, la vuelta atrás prueba 15.720 casillas, cada una contra tres listas. Casi todas las pruebas fallan. ¿Podríamos preguntar por una fila entera de una vez?</translation>
    </message>
    <message>
        <source>Yes, if the row is a word with a bit for each square. One instruction then works on all of them.</source>
        <translation>Sí, si la fila es una palabra con un bit por casilla. Entonces una instrucción actúa sobre todas.</translation>
    </message>
    <message>
        <source>A row in a word</source>
        <translation>Una fila en una palabra</translation>
    </message>
    <message>
        <source>Keep one bit per column for the columns that are taken, and one word for each direction of diagonal. A square is open where all three have a zero. Which operations give every open square at once?</source>
        <translation>Guarda un bit por columna para las columnas ocupadas, y una palabra por cada dirección de diagonal. Una casilla está libre donde las tres tienen un cero. ¿Qué operaciones dan todas las casillas libres de una vez?</translation>
    </message>
    <message>
        <source>OR the three words and invert the result: `free = ~(cols | plus | minus)`.</source>
        <translation>Hacer OR de las tres palabras e invertir el resultado: `free = ~(cols | plus | minus)`.</translation>
    </message>
    <message>
        <source>Diagonals are shifts</source>
        <translation>Las diagonales son desplazamientos</translation>
    </message>
    <message>
        <source>From one row to the next, the columns stay put, while one diagonal’s bits slide left and the other’s right. What happens to a bit that slides off the board?</source>
        <translation>De una fila a la siguiente, las columnas no se mueven, mientras los bits de una diagonal van a la izquierda y los de la otra a la derecha. ¿Qué pasa con un bit que se sale del tablero?</translation>
    </message>
    <message>
        <source>It is shifted out or masked away. That diagonal has left the board, so it can attack nothing further down.</source>
        <translation>Se pierde al desplazar, o lo quita una máscara. Esa diagonal ha salido del tablero, así que ya no ataca nada más abajo.</translation>
    </message>
    <message>
        <source>No mask to undo</source>
        <translation>Ninguna máscara que deshacer</translation>
    </message>
    <message>
        <source>The masks are arguments, so each call has its own, and no bit ever has to be cleared; remove only lifts the queen off the board. It is the same tree of 2,057 nodes, with no step spent on an attacked square. Could one operation pick out the next open bit?</source>
        <translation>Las máscaras son argumentos, así que cada llamada tiene las suyas y nunca hay que borrar un bit; remove solo levanta la reina del tablero. Es el mismo árbol de 2.057 nodos, sin gastar pasos en casillas atacadas. ¿Podría una sola operación elegir el siguiente bit libre?</translation>
    </message>
    <message>
        <source>Yes: `free &amp; -free` keeps just the lowest bit that is set. That takes the squares from the other end, which finds the same solutions.</source>
        <translation>Sí: `free &amp; -free` deja solo el bit activo más bajo. Así las casillas se toman desde el otro extremo, y se hallan las mismas soluciones.</translation>
    </message>
    <message>
        <source>Independent subtrees</source>
        <translation>Subárboles independientes</translation>
    </message>
    <message>
        <source>With 12 queens there are 14,200 solutions, and no subtree needs to know of any other. So each can be a task: spawn them all, and sync before adding up. Are they equally large?</source>
        <translation>Con 12 reinas hay 14.200 soluciones, y ningún subárbol necesita saber de otro. Así que cada uno puede ser una tarea: se lanzan todas (spawn) y se espera (sync) antes de sumar. ¿Son igual de grandes?</translation>
    </message>
    <message>
        <source>No. The timeline shows that they differ, and those further down differ far more. So there should be many more tasks than cores.</source>
        <translation>No. La cronología muestra que difieren, y los de más abajo difieren mucho más. Por eso debe haber muchas más tareas que núcleos.</translation>
    </message>
    <message>
        <source>Spawn, sync and reducers</source>
        <translation>Spawn, sync y reductores</translation>
    </message>
    <message>
        <source>If all tasks added to one counter, they would race, or queue for a lock. A reducer gives each its own sum, and adds those at the sync. An idle worker steals a subtree. Why does the order not matter?</source>
        <translation>Si todas las tareas sumaran a un mismo contador, habría carreras, o cola ante un cerrojo. Un reductor da a cada una su propia suma, y las junta en el sync. Un hilo ocioso roba un subárbol. ¿Por qué no importa el orden?</translation>
    </message>
    <message>
        <source>Addition is associative and commutative, so the sums can be put together in any order.</source>
        <translation>La suma es asociativa y conmutativa, así que las sumas se pueden juntar en cualquier orden.</translation>
    </message>
    <message>
        <source>Who does what</source>
        <translation>Quién hace qué</translation>
    </message>
    <message>
        <source>Go on, and the count is run. Each lane is a worker, and each bar a stretch of subtrees that it took. Did the workers split the first row evenly?</source>
        <translation>Sigue, y se ejecuta el recuento. Cada carril es un hilo, y cada barra un tramo de subárboles que tomó. ¿Se repartieron la primera fila a partes iguales?</translation>
    </message>
    <message>
        <source>Not by plan. Whoever is idle takes more, so on a machine with cores to spare they finish together, however unequal the subtrees are.</source>
        <translation>No a propósito. Quien está ocioso toma más, así que en una máquina con núcleos de sobra terminan a la vez, por desiguales que sean los subárboles.</translation>
    </message>
    <message>
        <source>Whose board is it?</source>
        <translation>¿De quién es el tablero?</translation>
    </message>
    <message>
        <source>Tasks that run at once cannot share one board. Each gets a copy, or just its own queen and a pointer to its parent’s. Which way copies least?</source>
        <translation>Las tareas simultáneas no pueden compartir un tablero. Cada una recibe una copia, o solo su propia reina y un puntero a la de su padre. ¿Qué forma copia menos?</translation>
    </message>
    <message>
        <source>The pointer. All children share their parent’s queens, which is safe because nobody changes them.</source>
        <translation>El puntero. Todos los hijos comparten las reinas de su padre, lo cual es seguro porque nadie las cambia.</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>Medirlas</translation>
    </message>
    <message>
        <source>The three ways do the same search, and differ only in how a task holds its board. Which will be quickest? Go on, and they are timed.</source>
        <translation>Las tres formas hacen la misma búsqueda, y solo difieren en cómo guarda su tablero una tarea. ¿Cuál será la más rápida? Sigue, y se miden.</translation>
    </message>
    <message>
        <source>It depends on the machine, so read the bars. The vector allocates memory for every child, which usually makes it the slowest.</source>
        <translation>Depende de la máquina, así que mira las barras. El vector reserva memoria para cada hijo, por lo que suele ser el más lento.</translation>
    </message>
    <message>
        <source>Everything together</source>
        <translation>Todo junto</translation>
    </message>
    <message>
        <source>Layers adds symmetry to the masks. Fast also works on many boards with each instruction. Which gains more here: another core, or a better idea?</source>
        <translation>Capas añade la simetría a las máscaras. Rápido trabaja además sobre muchos tableros con cada instrucción. ¿Qué gana más aquí: otro núcleo o una idea mejor?</translation>
    </message>
    <message>
        <source>The better idea. A second core about doubles the speed, while symmetry and vectors multiply it many times over.</source>
        <translation>La idea mejor. Un segundo núcleo más o menos duplica la velocidad, mientras que la simetría y los vectores la multiplican muchas veces.</translation>
    </message>
    <message>
        <source>Continuations: the rest of the search</source>
        <translation>Continuaciones: el resto de la búsqueda</translation>
    </message>
    <message>
        <source>Counting down</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>This search starts from the last row and the last column, as a recursion on a number usually does. Each queen placed makes a new call. What does the call above it still have to do?</source>
        <translation>Esta búsqueda empieza por la última fila y la última columna, como suele hacer una recursión sobre un número. Cada reina colocada hace una llamada nueva. ¿Qué le queda por hacer a la llamada de encima?</translation>
    </message>
    <message>
        <source>It has to try its own remaining columns, once the new call has returned.</source>
        <translation>Probar las columnas que le quedan, cuando haya retornado la llamada nueva.</translation>
    </message>
    <message>
        <source>The call stack</source>
        <translation>La pila de llamadas</translation>
    </message>
    <message>
        <source>A dead end. Yet the search is not lost, because each call on the stack remembers the columns that it has left. Together they are “the rest of the search”. Which of them goes on next?</source>
        <translation>Un callejón sin salida. Pero la búsqueda no está perdida, porque cada llamada de la pila recuerda las columnas que le quedan. Juntas son «el resto de la búsqueda». ¿Cuál de ellas sigue ahora?</translation>
    </message>
    <message>
        <source>The newest call that is still waiting. Its queen is taken back, and it tries its next column.</source>
        <translation>La llamada más reciente que aún espera. Se retira su reina, y prueba su siguiente columna.</translation>
    </message>
    <message>
        <source>Give the rest a name</source>
        <translation>Dale un nombre al resto</translation>
    </message>
    <message>
        <source>Now the rest is a function, k, passed as an argument. Placing a queen wraps k in a new one, which tries the next column. What does the very first k stand for?</source>
        <translation>Ahora el resto es una función, k, que se pasa como argumento. Colocar una reina envuelve k en otra nueva, que prueba la columna siguiente. ¿Qué representa la primera k de todas?</translation>
    </message>
    <message>
        <source>That nothing is left to try: calling it ends the search.</source>
        <translation>Que no queda nada por probar: llamarla termina la búsqueda.</translation>
    </message>
    <message>
        <source>To fail is to call k</source>
        <translation>Fallar es llamar a k</translation>
    </message>
    <message>
        <source>A row that runs out of columns calls k, and the row before goes on. On the board a queen is taken back, yet no line of the code removes her. Which list of queens does k remember?</source>
        <translation>Una fila que agota sus columnas llama a k, y sigue la fila anterior. En el tablero se retira una reina, pero ninguna línea del código la quita. ¿Qué lista de reinas recuerda k?</translation>
    </message>
    <message>
        <source>The list as it was before she was placed. No list is ever changed, so there is nothing to undo.</source>
        <translation>La lista tal como era antes de colocarla. Ninguna lista cambia nunca, así que no hay nada que deshacer.</translation>
    </message>
    <message>
        <source>A solution, and a promise</source>
        <translation>Una solución y una promesa</translation>
    </message>
    <message>
        <source>The queens land on columns 2, 0, 3, 1 from the bottom, which is the board 1 3 0 2. The search returns it together with k, and stops. What will calling that k do?</source>
        <translation>Las reinas caen en las columnas 2, 0, 3, 1 desde abajo, que es el tablero 1 3 0 2. La búsqueda lo devuelve junto con k, y se detiene. ¿Qué hará una llamada a esa k?</translation>
    </message>
    <message>
        <source>It will take back the last queen, and go on looking for the next solution.</source>
        <translation>Retirará la última reina y seguirá buscando la solución siguiente.</translation>
    </message>
    <message>
        <source>Resume it</source>
        <translation>Reanúdala</translation>
    </message>
    <message>
        <source>This slide is that saved k. Resuming it takes up just where the search left off, and arrives at 2 0 3 1. How much of the earlier work is done again?</source>
        <translation>Esta diapositiva es esa k guardada. Al reanudarla, la búsqueda sigue justo donde se quedó, y llega a 2 0 3 1. ¿Cuánto del trabajo anterior se repite?</translation>
    </message>
    <message>
        <source>None. The saved k holds the place that every row had come to.</source>
        <translation>Nada. La k guardada contiene el punto al que había llegado cada fila.</translation>
    </message>
    <message>
        <source>Resume it again</source>
        <translation>Reanúdala otra vez</translation>
    </message>
    <message>
        <source>Here is the second saved k. It tries what is left, and falls back link by link to the first k of all, which says that there are no more solutions. How could a caller count them?</source>
        <translation>Esta es la segunda k guardada. Prueba lo que queda, y retrocede eslabón a eslabón hasta la primera k de todas, que dice que no hay más soluciones. ¿Cómo podría contarlas quien llama?</translation>
    </message>
    <message>
        <source>By calling each k that comes back with a solution, and counting until one says that there are no more.</source>
        <translation>Llamando a cada k que vuelve con una solución, y contando hasta que una diga que no hay más.</translation>
    </message>
    <message>
        <source>A value is not used up</source>
        <translation>Un valor no se gasta</translation>
    </message>
    <message>
        <source>We are back at the first saved k, and it is as good as new: it gives 2 0 3 1 again, every time. Why would a generator, or a suspended thread, not allow that?</source>
        <translation>Volvemos a la primera k guardada, y está como nueva: da 2 0 3 1 otra vez, todas las veces. ¿Por qué no lo permitiría un generador, o un hilo suspendido?</translation>
    </message>
    <message>
        <source>They hold state that changes as they run, so resuming one uses that place up. A k never changes.</source>
        <translation>Tienen un estado que cambia al ejecutarse, así que reanudarlos gasta ese punto. Una k nunca cambia.</translation>
    </message>
    <message>
        <source>Constraints: propagation and backjumping</source>
        <translation>Restricciones: propagación y salto atrás</translation>
    </message>
    <message>
        <source>Variables and domains</source>
        <translation>Variables y dominios</translation>
    </message>
    <message>
        <source>Each row is a variable, and its domain is the squares that are still open. Forward checking strikes out what each new queen attacks. When does it give a board up?</source>
        <translation>Cada fila es una variable, y su dominio son las casillas que siguen libres. La comprobación previa tacha lo que ataca cada reina nueva. ¿Cuándo abandona un tablero?</translation>
    </message>
    <message>
        <source>As soon as any empty row has nothing left, however far down that row is.</source>
        <translation>En cuanto a una fila vacía no le queda nada, por muy abajo que esté.</translation>
    </message>
    <message>
        <source>Which value first?</source>
        <translation>¿Qué valor primero?</translation>
    </message>
    <message>
        <source>Take the row with the fewest open squares. The number on each of them says how many other open squares a queen there would rule out, and the least is tried first. Why that one?</source>
        <translation>Toma la fila con menos casillas libres. El número de cada una dice cuántas otras casillas libres descartaría una reina ahí, y se prueba primero el menor. ¿Por qué ese?</translation>
    </message>
    <message>
        <source>It leaves most room for a solution. If all solutions are wanted, the order saves nothing.</source>
        <translation>Deja más sitio para una solución. Si se quieren todas las soluciones, el orden no ahorra nada.</translation>
    </message>
    <message>
        <source>Arc consistency</source>
        <translation>Arcoconsistencia</translation>
    </message>
    <message>
        <source>A square also goes if a queen there would leave some other row nothing. Each removal may cause another. Can a queen in the corner lead to a solution?</source>
        <translation>Una casilla también se descarta si una reina ahí dejaría a otra fila sin nada. Cada descarte puede causar otro. ¿Puede una reina en la esquina llevar a una solución?</translation>
    </message>
    <message>
        <source>No, and that is known without placing a second queen: the revisions leave a row empty.</source>
        <translation>No, y se sabe sin colocar una segunda reina: las revisiones dejan una fila vacía.</translation>
    </message>
    <message>
        <source>Propagation can finish the job</source>
        <translation>La propagación puede bastar</translation>
    </message>
    <message>
        <source>The first queen moves one square along, and the revisions begin again. How much choice do they leave?</source>
        <translation>La primera reina avanza una casilla, y las revisiones empiezan de nuevo. ¿Cuánta elección dejan?</translation>
    </message>
    <message>
        <source>None. Each domain is down to one square, and those squares are the solution 1 3 0 2.</source>
        <translation>Ninguna. Cada dominio se reduce a una casilla, y esas casillas son la solución 1 3 0 2.</translation>
    </message>
    <message>
        <source>Who is to blame?</source>
        <translation>¿Quién tiene la culpa?</translation>
    </message>
    <message>
        <source>Backjumping looks back instead. Each rejected square blames the earliest queen who attacks it, and those queens are the row’s conflict set. Which queen is missing from the last row’s set?</source>
        <translation>El salto atrás, en cambio, mira hacia atrás. Cada casilla rechazada culpa a la primera reina que la ataca, y esas reinas son el conjunto de conflicto de la fila. ¿Qué reina falta en el de la última fila?</translation>
    </message>
    <message>
        <source>The newest. Every square there that she attacks is attacked by an earlier queen too, so moving her cannot help.</source>
        <translation>La más reciente. Cada casilla que ataca ahí la ataca también una reina anterior, así que moverla no sirve.</translation>
    </message>
    <message>
        <source>The jump</source>
        <translation>El salto</translation>
    </message>
    <message>
        <source>So the search takes her back, and leaves the rest of her row untried. Where does it go on?</source>
        <translation>Así que la búsqueda la retira, y deja sin probar el resto de su fila. ¿Por dónde sigue?</translation>
    </message>
    <message>
        <source>With the latest queen in the conflict set. Her row takes over the rest of the blame.</source>
        <translation>Por la última reina del conjunto de conflicto. Su fila hereda el resto de la culpa.</translation>
    </message>
    <message>
        <source>An unfair race</source>
        <translation>Una carrera injusta</translation>
    </message>
    <message>
        <source>Here each search is charged for the squares that it tests. Who will win, and what has been left off the bill?</source>
        <translation>Aquí cada búsqueda paga por las casillas que prueba. ¿Cuál ganará, y qué se ha dejado fuera de la cuenta?</translation>
    </message>
    <message>
        <source>Arc consistency. But all the work of striking squares out has been free.</source>
        <translation>La arcoconsistencia. Pero todo el trabajo de tachar casillas ha salido gratis.</translation>
    </message>
    <message>
        <source>A fair race</source>
        <translation>Una carrera justa</translation>
    </message>
    <message>
        <source>A check is one test of two squares against each other, wherever it is made. This race is for all solutions. Does the strongest propagation still win?</source>
        <translation>Una comprobación es comparar dos casillas entre sí, se haga donde se haga. Esta carrera es por todas las soluciones. ¿Sigue ganando la propagación más fuerte?</translation>
    </message>
    <message>
        <source>No. Forward checking needs 13,024 checks, and arc consistency 42,524 checks: it saves nodes, but pays more for each.</source>
        <translation>No. La comprobación previa necesita 13.024 comprobaciones, y la arcoconsistencia 42.524: ahorra nodos, pero paga más por cada uno.</translation>
    </message>
    <message>
        <source>Local search: mending a full board</source>
        <translation>Búsqueda local: reparar un tablero lleno</translation>
    </message>
    <message>
        <source>Start with all the queens</source>
        <translation>Empezar con todas las reinas</translation>
    </message>
    <message>
        <source>Every row has its queen, and 17 pairs attack each other: that is the cost. Each square shows the cost if its row’s queen moved there. What would you do?</source>
        <translation>Cada fila tiene su reina, y 17 pares se atacan: ese es el coste. Cada casilla muestra el coste si la reina de su fila se moviera ahí. ¿Qué harías tú?</translation>
    </message>
    <message>
        <source>Hill climbing makes one of the best moves, which are marked. They leave 12 pairs.</source>
        <translation>El ascenso de colinas hace uno de los mejores movimientos, que están marcados. Dejan 12 pares.</translation>
    </message>
    <message>
        <source>Downhill</source>
        <translation>Cuesta abajo</translation>
    </message>
    <message>
        <source>It makes a best move again and again, and remembers nothing. Will it reach a solution?</source>
        <translation>Hace una y otra vez un movimiento óptimo, y no recuerda nada. ¿Llegará a una solución?</translation>
    </message>
    <message>
        <source>Not this time. It comes close in a few moves, and then no move is better.</source>
        <translation>Esta vez no. Se acerca en pocos movimientos, y luego ninguno mejora.</translation>
    </message>
    <message>
        <source>A local minimum</source>
        <translation>Un mínimo local</translation>
    </message>
    <message>
        <source>On this board only 1 pair is left, and every move is worse. Could a solution still be near?</source>
        <translation>En este tablero solo queda 1 par, y todo movimiento empeora. ¿Podría haber aun así una solución cerca?</translation>
    </message>
    <message>
        <source>It could, but the way there leads uphill first, and hill climbing never goes that way.</source>
        <translation>Podría, pero el camino empieza cuesta arriba, y este método nunca va por ahí.</translation>
    </message>
    <message>
        <source>How often does it work?</source>
        <translation>¿Cuántas veces funciona?</translation>
    </message>
    <message>
        <source>Here it runs from a thousand random starts, and few are solved: in the long run, one in seven. If it starts again whenever it is stuck, how many starts will it need?</source>
        <translation>Aquí parte de mil inicios al azar, y se resuelven pocos: a la larga, uno de cada siete. Si empieza de nuevo cada vez que se atasca, ¿cuántos inicios necesitará?</translation>
    </message>
    <message>
        <source>About seven, on average. Each costs only three or four moves, so restarts are cheap.</source>
        <translation>Unos siete, de media. Cada uno cuesta solo tres o cuatro movimientos, así que reiniciar es barato.</translation>
    </message>
    <message>
        <source>Sideways moves</source>
        <translation>Movimientos laterales</translation>
    </message>
    <message>
        <source>On a plateau some moves are equal. Now it may make up to 100 sideways moves in a row. What does that gain, and what does it cost?</source>
        <translation>En una meseta algunos movimientos igualan. Ahora puede hacer hasta 100 movimientos laterales seguidos. ¿Qué gana con ello, y qué le cuesta?</translation>
    </message>
    <message>
        <source>Nearly every start is solved, but a run takes several times as many moves.</source>
        <translation>Se resuelven casi todos los inicios, pero cada ejecución lleva varias veces más movimientos.</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>Recocido simulado</translation>
    </message>
    <message>
        <source>Annealing tries a random move. If that is worse it may still be taken, with a chance that falls as the temperature does. Why take a worse move at all?</source>
        <translation>El recocido prueba un movimiento al azar. Si empeora, aún puede aceptarse, con una probabilidad que baja con la temperatura. ¿Por qué aceptar un movimiento peor?</translation>
    </message>
    <message>
        <source>To climb out of a local minimum. As the search cools, it settles in a deep one.</source>
        <translation>Para salir de un mínimo local. Al enfriarse, la búsqueda se asienta en uno profundo.</translation>
    </message>
    <message>
        <source>Min-conflicts</source>
        <translation>Mínimos conflictos</translation>
    </message>
    <message>
        <source>Pick an attacked queen at random, and move her to the square of her row with the fewest attacks. How much of the board must one move look at?</source>
        <translation>Elige al azar una reina atacada, y llévala a la casilla de su fila con menos ataques. ¿Qué parte del tablero debe mirar un movimiento?</translation>
    </message>
    <message>
        <source>One row. Hill climbing looks at every square for every move.</source>
        <translation>Una fila. El ascenso de colinas mira todas las casillas en cada movimiento.</translation>
    </message>
    <message>
        <source>A million queens</source>
        <translation>Un millón de reinas</translation>
    </message>
    <message>
        <source>Each queen is first put where few attack her, and only those in red are left in conflict. How many moves will it take to mend this board?</source>
        <translation>Cada reina se pone primero donde pocas la atacan, y solo las rojas quedan en conflicto. ¿Cuántos movimientos harán falta para reparar este tablero?</translation>
    </message>
    <message>
        <source>Just 65 moves, and that hardly grows with the board. The work is in the start.</source>
        <translation>Solo 65 movimientos, y eso apenas crece con el tablero. El trabajo está en el inicio.</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>Reparado</translation>
    </message>
    <message>
        <source>No tree search comes near a board of this size. What can a tree search do that local search cannot?</source>
        <translation>Ninguna búsqueda en árbol se acerca a un tablero de este tamaño. ¿Qué puede hacer una búsqueda en árbol que no pueda la búsqueda local?</translation>
    </message>
    <message>
        <source>Find every solution, or prove that there is none. Local search can only give up.</source>
        <translation>Hallar todas las soluciones, o demostrar que no hay ninguna. La búsqueda local solo puede rendirse.</translation>
    </message>
    <message>
        <source>Choose, explore, undo: one pattern</source>
        <translation>Elegir, explorar, deshacer: un solo patrón</translation>
    </message>
    <message>
        <source>Choose, and explore</source>
        <translation>Elegir y explorar</translation>
    </message>
    <message>
        <source>This program prints every subset of three letters. Each call puts one letter into `chosen`, and leaves the rest to the next call. Which subset comes first?</source>
        <translation>Este programa imprime todos los subconjuntos de tres letras. Cada llamada pone una letra en `chosen` y deja el resto a la siguiente. ¿Qué subconjunto sale primero?</translation>
    </message>
    <message>
        <source>All three letters. Every call has chosen, and none has come back yet.</source>
        <translation>Las tres letras. Todas las llamadas han elegido, y ninguna ha vuelto todavía.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The last call returns, and its caller goes on at the next line. Why must it take its letter out of `chosen`?</source>
        <translation>La última llamada retorna, y quien la hizo sigue en la línea siguiente. ¿Por qué debe sacar su letra de `chosen`?</translation>
    </message>
    <message>
        <source>All calls share that one list. The next call must find it as it was before the choice.</source>
        <translation>Todas las llamadas comparten esa lista. La siguiente debe encontrarla como estaba antes de elegir.</translation>
    </message>
    <message>
        <source>The whole tree</source>
        <translation>El árbol entero</translation>
    </message>
    <message>
        <source>Every call tries two things: with its letter, and without. How many subsets are printed?</source>
        <translation>Cada llamada prueba dos cosas: con su letra y sin ella. ¿Cuántos subconjuntos se imprimen?</translation>
    </message>
    <message>
        <source>Eight, one at each leaf. Every further letter would double them.</source>
        <translation>Ocho, uno en cada hoja. Cada letra más los duplicaría.</translation>
    </message>
    <message>
        <source>An answer comes back</source>
        <translation>Vuelve una respuesta</translation>
    </message>
    <message>
        <source>The same tree counts the ways to make five from these numbers. Here `chosen` holds three and two. What does this call return?</source>
        <translation>El mismo árbol cuenta las formas de sumar cinco con estos números. Aquí `chosen` tiene tres y dos. ¿Qué devuelve esta llamada?</translation>
    </message>
    <message>
        <source>One, since nothing is left. Its caller adds that to what its other call returns.</source>
        <translation>Uno, porque no falta nada. Quien la llamó lo suma a lo que devuelva su otra llamada.</translation>
    </message>
    <message>
        <source>More than two choices</source>
        <translation>Más de dos opciones</translation>
    </message>
    <message>
        <source>For permutations, a loop tries every item that is still free. Which three lines have you seen before?</source>
        <translation>Para las permutaciones, un bucle prueba cada elemento que sigue libre. ¿Qué tres líneas has visto ya?</translation>
    </message>
    <message>
        <source>Choose, explore and undo. Only the choices are different.</source>
        <translation>Elegir, explorar y deshacer. Solo cambian las opciones.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Un callejón sin salida</translation>
    </message>
    <message>
        <source>In a maze, to choose is to mark a square. This path leads nowhere. What becomes of its marks?</source>
        <translation>En un laberinto, elegir es marcar una casilla. Este camino no lleva a nada. ¿Qué pasa con sus marcas?</translation>
    </message>
    <message>
        <source>Each call wipes its own as it returns. The marks that stay are always the way from the start.</source>
        <translation>Cada llamada borra la suya al retornar. Las marcas que quedan son siempre el camino desde el inicio.</translation>
    </message>
    <message>
        <source>Back to an earlier choice</source>
        <translation>De vuelta a una elección anterior</translation>
    </message>
    <message>
        <source>Neighbours on a map need different colours. The last region borders on red, green and blue. Whose choice must change?</source>
        <translation>En un mapa, los vecinos llevan colores distintos. La última región linda con rojo, verde y azul. ¿Qué elección debe cambiar?</translation>
    </message>
    <message>
        <source>The latest one that has another colour to try. Backtracking always undoes the newest choice first.</source>
        <translation>La última que tenga otro color por probar. La vuelta atrás siempre deshace primero la elección más reciente.</translation>
    </message>
    <message>
        <source>And the queens?</source>
        <translation>¿Y las reinas?</translation>
    </message>
    <message>
        <source>Sudoku chooses a digit that fits, explores, and rubs it out. What are the three steps for the queens?</source>
        <translation>El sudoku elige una cifra que encaja, explora y la borra. ¿Cuáles son los tres pasos con las reinas?</translation>
    </message>
    <message>
        <source>Place a queen on a safe square, solve the next row, and take her back. It is one pattern.</source>
        <translation>Poner una reina en una casilla segura, resolver la fila siguiente y retirarla. Es un solo patrón.</translation>
    </message>
</context>
<context>
    <name>CallWords</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 calls %2, from line %3.</source>
        <translation>%1 llama a %2, desde la línea %3.</translation>
    </message>
    <message>
        <source>%1 is called, from line %2.</source>
        <translation>Se llama a %1, desde la línea %2.</translation>
    </message>
    <message>
        <source>%1 is called.</source>
        <translation>Se llama a %1.</translation>
    </message>
    <message>
        <source>An exception ends %1.</source>
        <translation>Una excepción termina %1.</translation>
    </message>
    <message>
        <source>%1 returns.</source>
        <translation>%1 retorna.</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 devuelve %2.</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>el programa</translation>
    </message>
    <message>
        <source>%1 has nothing more to yield to %2, which goes on at line %3.</source>
        <translation>%1 no tiene más que entregar: %2 sigue en la línea %3.</translation>
    </message>
    <message>
        <source>%1 returns to %2, which goes on at line %3.</source>
        <translation>%1 retorna, y %2 sigue en la línea %3.</translation>
    </message>
    <message>
        <source>%1 returns %2 to %3, which goes on at line %4.</source>
        <translation>%1 devuelve %2, y %3 sigue en la línea %4.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>returns</source>
        <translation>retorna</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>devuelve %1</translation>
    </message>
    <message>
        <source>%1 adds to %2 before a call, and returns without taking that out again.</source>
        <translation>%1 añade algo a %2 antes de una llamada, y retorna sin quitarlo.</translation>
    </message>
    <message>
        <source>%1 holds one and the same list several times, so a change to one changes all. Is a copy missing?</source>
        <translation>%1 contiene varias veces la misma lista, así que cambiar una las cambia todas. ¿Falta una copia?</translation>
    </message>
    <message>
        <source>The result of %1</source>
        <translation>El resultado de %1</translation>
    </message>
    <message>
        <source>%1 returns %2, but line %3 does nothing with that.</source>
        <translation>%1 devuelve %2, pero la línea %3 no hace nada con eso.</translation>
    </message>
    <message>
        <source>%1 is worked out a second time, with the same result. A memo would save that.</source>
        <translation>%1 se calcula por segunda vez, con el mismo resultado. Memorizarlo lo evitaría.</translation>
    </message>
    <message numerus="yes">
        <source>It makes %Ln call(s), %1 deep.</source>
        <translation>
            <numerusform>Hace %Ln llamada, con profundidad %1.</numerusform>
            <numerusform>Hace %Ln llamadas, con profundidad %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no call left.</source>
        <translation>No queda ninguna llamada.</translation>
    </message>
    <message>
        <source>Which call comes first?</source>
        <translation>¿Qué llamada va primero?</translation>
    </message>
    <message>
        <source>What does %1 return?</source>
        <translation>¿Qué devuelve %1?</translation>
    </message>
    <message>
        <source>What does %1 do next? Name the call, or say “return”.</source>
        <translation>¿Qué hace ahora %1? Nombra la llamada, o di «retorna».</translation>
    </message>
    <message>
        <source>return</source>
        <translation>retorna</translation>
    </message>
</context>
<context>
    <name>ClassBar</name>
    <message>
        <source>&amp;Back to the Class</source>
        <translation>&amp;Volver a la clase</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Volver a la clase</translation>
    </message>
    <message>
        <source>State the &amp;Size…</source>
        <translation>&amp;Indicar el tamaño…</translation>
    </message>
    <message>
        <source>The size that was asked for</source>
        <translation>El tamaño que se pidió</translation>
    </message>
    <message>
        <source>Give N, or leave this empty to take the size that most files have.</source>
        <translation>Indica N, o déjalo vacío para tomar el tamaño de la mayoría de los archivos.</translation>
    </message>
    <message>
        <source>N = %1</source>
        <translation>N = %1</translation>
    </message>
    <message>
        <source>N = %1, as in most files</source>
        <translation>N = %1 (el más frecuente)</translation>
    </message>
    <message>
        <source>N: as printed</source>
        <translation>N: la impresa</translation>
    </message>
    <message>
        <source>&amp;Expect</source>
        <translation>Se &amp;pide</translation>
    </message>
    <message>
        <source>What the list should hold (X, A, U)</source>
        <translation>Qué debe tener la lista (X, A, U)</translation>
    </message>
    <message>
        <source>What most of the class did</source>
        <translation>Lo que hizo la mayoría</translation>
    </message>
    <message>
        <source>Any boards</source>
        <translation>Cualquier tablero</translation>
    </message>
    <message>
        <source>Every solution</source>
        <translation>Todas las soluciones</translation>
    </message>
    <message>
        <source>One of each family</source>
        <translation>Una de cada familia</translation>
    </message>
    <message>
        <source>Expect: any boards</source>
        <translation>Se pide: cualquiera</translation>
    </message>
    <message>
        <source>Expect: every solution</source>
        <translation>Se pide: todas</translation>
    </message>
    <message>
        <source>Expect: one of each family</source>
        <translation>Se pide: una por familia</translation>
    </message>
    <message>
        <source>%1, as most did</source>
        <translation>%1, como la mayoría</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>&amp;Notación</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>grids</source>
        <translation>cuadrículas</translation>
    </message>
    <message>
        <source>a number per row</source>
        <translation>un número por fila</translation>
    </message>
    <message>
        <source>a number per row, from 0</source>
        <translation>un número por fila, desde 0</translation>
    </message>
    <message>
        <source>a number per row, from 1</source>
        <translation>un número por fila, desde 1</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>casillas</translation>
    </message>
    <message>
        <source>Notation: %1</source>
        <translation>Notación: %1</translation>
    </message>
    <message>
        <source>How the boards are written</source>
        <translation>Cómo están escritos los tableros</translation>
    </message>
    <message>
        <source>Running the programs…</source>
        <translation>Ejecutando los programas…</translation>
    </message>
    <message>
        <source>The programs cannot be run.</source>
        <translation>No se pueden ejecutar los programas.</translation>
    </message>
    <message>
        <source>Run programs…</source>
        <translation>Ejecutar programas…</translation>
    </message>
    <message>
        <source>This is no sandbox: each program can read, change and send whatever you can. Run them only if you trust their authors.

One that asks for N gets %1.</source>
        <translation>No están aislados: cada programa puede leer, cambiar y enviar todo lo que puedas tú. Ejecútalos solo si confías en sus autores.

El que pida N recibe %1.</translation>
    </message>
    <message>
        <source>&amp;Run Now</source>
        <translation>&amp;Ejecutar ahora</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Run the Programs…</source>
        <translation>E&amp;jecutar los programas…</translation>
    </message>
    <message numerus="yes">
        <source>Run %n program(s) on this computer?</source>
        <translation>
            <numerusform>¿Ejecutar %n programa en este equipo?</numerusform>
            <numerusform>¿Ejecutar %n programas en este equipo?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassExports</name>
    <message>
        <source>Fill In Your Site’s &amp;Sheet…</source>
        <translation>&amp;Rellenar la hoja del campus virtual…</translation>
    </message>
    <message>
        <source>Moodle’s grading worksheet, or Canvas’s gradebook</source>
        <translation>La hoja de calificaciones de Moodle o el libro de calificaciones de Canvas</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>Feedback as a &amp;ZIP for Moodle…</source>
        <translation>Comentarios en un &amp;ZIP para Moodle…</translation>
    </message>
    <message>
        <source>Export the feedback</source>
        <translation>Exportar los comentarios</translation>
    </message>
    <message>
        <source>ZIP archive (*.zip)</source>
        <translation>Archivo ZIP (*.zip)</translation>
    </message>
    <message>
        <source>A &amp;Feedback Page for Each Student…</source>
        <translation>&amp;Una página de comentarios por estudiante…</translation>
    </message>
    <message>
        <source>&amp;Marks as a CSV Table…</source>
        <translation>&amp;Las notas como tabla CSV…</translation>
    </message>
    <message>
        <source>Export the marks</source>
        <translation>Exportar las notas</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>“%1” was not written.</source>
        <translation>No se escribió «%1».</translation>
    </message>
    <message>
        <source>A folder for the feedback pages</source>
        <translation>Una carpeta para las páginas de comentarios</translation>
    </message>
    <message>
        <source>This folder already holds feedback pages.</source>
        <translation>Esta carpeta ya contiene páginas de comentarios.</translation>
    </message>
    <message>
        <source>Those of the same students will be replaced.</source>
        <translation>Se reemplazarán las de los mismos estudiantes.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>R&amp;eemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>Leyendo la hoja…</translation>
    </message>
    <message>
        <source>The sheet cannot be filled in.</source>
        <translation>No se puede rellenar la hoja.</translation>
    </message>
    <message>
        <source>Which column takes the marks?</source>
        <translation>¿En qué columna van las notas?</translation>
    </message>
    <message>
        <source>Save the sheet with its marks</source>
        <translation>Guardar la hoja con las notas</translation>
    </message>
    <message>
        <source>%1-marked.csv</source>
        <translation>%1-con-notas.csv</translation>
    </message>
    <message>
        <source>The sheet and the download have the same students.</source>
        <translation>La hoja y la descarga tienen los mismos estudiantes.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tablas (*.csv *.tsv *.txt)</translation>
    </message>
</context>
<context>
    <name>CommandField</name>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Escribe unas letras de una orden</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>Todas las órdenes</translation>
    </message>
    <message>
        <source>No command of this page has those words.</source>
        <translation>Ninguna orden de esta página tiene esas palabras.</translation>
    </message>
</context>
<context>
    <name>CompareActions</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>&amp;Carrera</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>&amp;Cores</source>
        <translation>&amp;Núcleos</translation>
    </message>
    <message>
        <source>C&amp;harts</source>
        <translation>&amp;Gráficas</translation>
    </message>
    <message>
        <source>%1, alone</source>
        <translation>Solo: %1</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Todas las gráficas</translation>
    </message>
    <message>
        <source>Two to Four S&amp;trategies</source>
        <translation>&amp;De dos a cuatro estrategias</translation>
    </message>
    <message>
        <source>&amp;Advance By</source>
        <translation>&amp;Avanzar por</translation>
    </message>
    <message>
        <source>&amp;Finish At</source>
        <translation>T&amp;erminar en</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>The first solution</source>
        <translation>La primera solución</translation>
    </message>
    <message>
        <source>&amp;Probe</source>
        <translation>&amp;Sondear</translation>
    </message>
    <message>
        <source>&amp;Methods to Time</source>
        <translation>&amp;Métodos que medir</translation>
    </message>
    <message>
        <source>&amp;Lanes Of</source>
        <translation>Ca&amp;rriles de</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
</context>
<context>
    <name>CompareScreen</name>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Reprod&amp;ucir o pausar</translation>
    </message>
    <message>
        <source>&amp;One Unit On</source>
        <translation>&amp;Avanzar una unidad</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>S&amp;kip to the Finish</source>
        <translation>&amp;Saltar a la meta</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>1 in 2 s</source>
        <translation>1 cada 2 s</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 por segundo</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Estrategias</translation>
    </message>
    <message>
        <source>Advance by</source>
        <translation>Avanzar por</translation>
    </message>
    <message>
        <source>Finish at</source>
        <translation>Terminar en</translation>
    </message>
    <message>
        <source>&amp;Throw Probes, or Stop</source>
        <translation>Lanzar sondeos, o &amp;detener</translation>
    </message>
    <message>
        <source>&amp;Start Afresh</source>
        <translation>&amp;Empezar de cero</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>De cero</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Throw probes</source>
        <translation>Lanzar sondeos</translation>
    </message>
    <message>
        <source>Time the &amp;Methods, or Cancel</source>
        <translation>Medir los métodos, o &amp;cancelar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>Medirlos</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
</context>
<context>
    <name>CompareWords</name>
    <message>
        <source>Racers</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Boards to look at</source>
        <translation>Tableros por mirar</translation>
    </message>
    <message>
        <source>Nodes per depth</source>
        <translation>Nodos por nivel</translation>
    </message>
    <message>
        <source>Random probes</source>
        <translation>Sondeos al azar</translation>
    </message>
    <message>
        <source>Time and speed-up</source>
        <translation>Tiempo y aceleración</translation>
    </message>
    <message>
        <source>Who took which subtrees</source>
        <translation>Quién tomó cada subárbol</translation>
    </message>
    <message>
        <source>How the tasks are made</source>
        <translation>Cómo se crean las tareas</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Colocaciones</translation>
    </message>
    <message>
        <source>Squares tested</source>
        <translation>Casillas probadas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Bitboard</source>
        <translation>Máscaras</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Vector copy</source>
        <translation>Copia de vector</translation>
    </message>
    <message>
        <source>Array copy</source>
        <translation>Copia de array</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>it tests no pairs</source>
        <translation>no compara pares</translation>
    </message>
    <message>
        <source>more than 2⁶⁴ steps to go</source>
        <translation>faltan más de 2⁶⁴ pasos</translation>
    </message>
    <message>
        <source>on its way…</source>
        <translation>en camino…</translation>
    </message>
    <message>
        <source>there is no solution</source>
        <translation>no hay solución</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminado</translation>
    </message>
    <message>
        <source>%1: %2, after %3.</source>
        <translation>%1: %2, tras %3.</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>strategy</source>
        <translation>estrategia</translation>
    </message>
    <message>
        <source>steps so far</source>
        <translation>pasos dados</translation>
    </message>
    <message>
        <source>solutions so far</source>
        <translation>soluciones vistas</translation>
    </message>
    <message>
        <source>all steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>all placements</source>
        <translation>colocaciones</translation>
    </message>
    <message>
        <source>all squares tested</source>
        <translation>casillas probadas</translation>
    </message>
    <message>
        <source>all checks</source>
        <translation>comprobaciones</translation>
    </message>
    <message>
        <source>all boards failed</source>
        <translation>tableros fallidos</translation>
    </message>
    <message>
        <source>all solutions</source>
        <translation>soluciones</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>demasiados</translation>
    </message>
    <message>
        <source>Any squares: C(N², N)</source>
        <translation>Sin regla: C(N², N)</translation>
    </message>
    <message>
        <source>One per row: Nᴺ</source>
        <translation>Una por fila: Nᴺ</translation>
    </message>
    <message>
        <source>Permutations: N!</source>
        <translation>Permutaciones: N!</translation>
    </message>
    <message>
        <source>Backtracking nodes</source>
        <translation>Nodos de vuelta atrás</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>too rare for probes to meet</source>
        <translation>demasiado raras para los sondeos</translation>
    </message>
    <message>
        <source>A probe follows one random path, and multiplies the numbers of choices along it.</source>
        <translation>Un sondeo sigue un camino al azar y multiplica el número de opciones de cada paso.</translation>
    </message>
    <message numerus="yes">
        <source>After %1 probe(s): ≈ %2 ± %3 nodes.</source>
        <translation>
            <numerusform>Tras %1 sondeo: ≈ %2 ± %3 nodos.</numerusform>
            <numerusform>Tras %1 sondeos: ≈ %2 ± %3 nodos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A probe cannot foresee a jump, so that is too many.</source>
        <translation>Un sondeo no puede prever un salto, así que son demasiados.</translation>
    </message>
    <message>
        <source>The true size is %1.</source>
        <translation>El tamaño real es %1.</translation>
    </message>
    <message>
        <source>Nothing can be counted while given queens attack each other.</source>
        <translation>No se puede contar nada mientras haya reinas fijas que se atacan.</translation>
    </message>
    <message numerus="yes">
        <source>Timing %1 on %n thread(s): %2%. %3 cancels.</source>
        <translation>
            <numerusform>Midiendo %1 con %n hilo: %2 %. %3 cancela.</numerusform>
            <numerusform>Midiendo %1 con %n hilos: %2 %. %3 cancela.</numerusform>
        </translation>
    </message>
    <message>
        <source>With so many queens, the slower methods take hours or far longer.</source>
        <translation>Con tantas reinas, los métodos lentos tardan horas o mucho más.</translation>
    </message>
    <message>
        <source>So few queens hardly keep a core busy: try 12.</source>
        <translation>Tan pocas reinas apenas ocupan un núcleo: prueba con 12.</translation>
    </message>
    <message>
        <source>The slower ones will take very long: try 12 queens.</source>
        <translation>Los más lentos tardarán muchísimo: prueba con 12 reinas.</translation>
    </message>
    <message>
        <source>Each method counts the solutions on one thread, and then on %1.</source>
        <translation>Cada método cuenta las soluciones con un hilo, y luego con %1.</translation>
    </message>
    <message>
        <source>Every method timed found %1.</source>
        <translation>Todos los métodos medidos hallaron %1.</translation>
    </message>
    <message>
        <source>The methods disagree.</source>
        <translation>Los métodos no coinciden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln subtree(s)</source>
        <translation>
            <numerusform>%Ln subárbol</numerusform>
            <numerusform>%Ln subárboles</numerusform>
        </translation>
    </message>
    <message>
        <source>Three ways to hold the same boards</source>
        <translation>Tres formas de guardar los mismos tableros</translation>
    </message>
    <message>
        <source>Spawn, sync and a reducer</source>
        <translation>Spawn, sync y un reductor</translation>
    </message>
</context>
<context>
    <name>ExportNotice</name>
    <message>
        <source>Exported</source>
        <translation>Exportado</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>This Page’s &amp;Main Picture…</source>
        <translation>La &amp;imagen principal de esta página…</translation>
    </message>
    <message>
        <source>In the &amp;Dark Theme</source>
        <translation>Con el tema &amp;oscuro</translation>
    </message>
    <message>
        <source>The Lesson as a &amp;Web Page or PDF…</source>
        <translation>La lecció&amp;n como página web o PDF…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Hoja de ejercicios…</translation>
    </message>
    <message>
        <source>Copy as a Pic&amp;ture</source>
        <translation>Copiar como &amp;imagen</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF drawing (*.pdf)</source>
        <translation>Dibujo PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>The first and the last step. An animation takes up to 1,000, at the present speed, and a table up to 1,000,000.</source>
        <translation>El primer paso y el último. Una animación admite hasta 1.000, a la velocidad actual, y una tabla hasta 1.000.000.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>the first step</source>
        <translation>el primer paso</translation>
    </message>
    <message>
        <source>the last step</source>
        <translation>el último paso</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>Exportando «%1»…</translation>
    </message>
    <message>
        <source>“%1” was not written.</source>
        <translation>No se escribió «%1».</translation>
    </message>
    <message>
        <source>Choose the Path style of tree, or an earlier step</source>
        <translation>Elige el estilo de árbol Camino, o un paso anterior</translation>
    </message>
    <message>
        <source>Export one screen of it, or show fewer solutions</source>
        <translation>Exporta una sola pantalla, o muestra menos soluciones</translation>
    </message>
    <message>
        <source>Choose fewer steps</source>
        <translation>Elige menos pasos</translation>
    </message>
    <message>
        <source>Export it as SVG or PDF</source>
        <translation>Expórtalo como SVG o PDF</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>PDF slides (*.pdf)</source>
        <translation>Diapositivas PDF (*.pdf)</translation>
    </message>
    <message>
        <source>“%1” was written, but is incomplete.</source>
        <translation>Se escribió «%1», pero está incompleto.</translation>
    </message>
    <message>
        <source>Copying the picture…</source>
        <translation>Copiando la imagen…</translation>
    </message>
    <message>
        <source>The picture was not copied.</source>
        <translation>No se copió la imagen.</translation>
    </message>
    <message>
        <source>No worksheet can be made.</source>
        <translation>No se puede hacer una hoja de ejercicios.</translation>
    </message>
    <message>
        <source>Making the exercises…</source>
        <translation>Preparando los ejercicios…</translation>
    </message>
    <message>
        <source>PDF on A4 (*.pdf)</source>
        <translation>PDF en A4 (*.pdf)</translation>
    </message>
    <message>
        <source>PDF on Letter (*.pdf)</source>
        <translation>PDF en Carta (*.pdf)</translation>
    </message>
    <message>
        <source>Save the exercises</source>
        <translation>Guardar los ejercicios</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>Guardar las respuestas</translation>
    </message>
    <message>
        <source>%1-answers.pdf</source>
        <translation>%1-respuestas.pdf</translation>
    </message>
    <message>
        <source>A&amp;ll Lessons as Web Pages…</source>
        <translation>To&amp;das las lecciones como páginas web…</translation>
    </message>
    <message>
        <source>PDF handout, a page for each slide (*.pdf)</source>
        <translation>PDF para repartir, una página por diapositiva (*.pdf)</translation>
    </message>
    <message>
        <source>A folder for the lessons and their index</source>
        <translation>Una carpeta para las lecciones y su índice</translation>
    </message>
    <message>
        <source>Exporting the lessons…</source>
        <translation>Exportando las lecciones…</translation>
    </message>
    <message>
        <source>The lessons were not written.</source>
        <translation>No se han escrito las lecciones.</translation>
    </message>
</context>
<context>
    <name>FollowWords</name>
    <message>
        <source>First mistake, at queen %1 of %2: %3</source>
        <translation>Primer error, en la reina %1 de %2: %3</translation>
    </message>
    <message>
        <source>First mistake, after call %1 of %2: %3</source>
        <translation>Primer error, tras la llamada %1 de %2: %3</translation>
    </message>
    <message>
        <source>First mistake, at call %1 of %2: %3</source>
        <translation>Primer error, en la llamada %1 de %2: %3</translation>
    </message>
    <message>
        <source>This program cannot be followed.</source>
        <translation>No se puede seguir este programa.</translation>
    </message>
    <message>
        <source>The search is right, but what it prints is not.</source>
        <translation>La búsqueda es correcta, pero lo que imprime no.</translation>
    </message>
    <message>
        <source>No mistake was found, as far as it was followed.</source>
        <translation>No se halló ningún error hasta donde se siguió.</translation>
    </message>
    <message>
        <source>The search is right only if N is %1, which is a guess.</source>
        <translation>La búsqueda solo es correcta si N es %1, lo cual es una suposición.</translation>
    </message>
    <message>
        <source>The search is right for N = %1, but it prints nothing.</source>
        <translation>La búsqueda es correcta para N = %1, pero no imprime nada.</translation>
    </message>
    <message>
        <source>The search is right for N = %1. What it prints could not be checked.</source>
        <translation>La búsqueda es correcta para N = %1. No se pudo comprobar lo que imprime.</translation>
    </message>
    <message>
        <source>This program is right for N = %1, and stops after %2.</source>
        <translation>Este programa es correcto para N = %1, y se detiene tras %2.</translation>
    </message>
    <message>
        <source>This program is right for N = %1.</source>
        <translation>Este programa es correcto para N = %1.</translation>
    </message>
    <message>
        <source>it puts a queen off the board.</source>
        <translation>pone una reina fuera del tablero.</translation>
    </message>
    <message>
        <source>it takes a wrong board for a solution.</source>
        <translation>toma por solución un tablero incorrecto.</translation>
    </message>
    <message>
        <source>it goes on below a queen that is under attack.</source>
        <translation>continúa tras colocar una reina atacada.</translation>
    </message>
    <message>
        <source>it gives up without trying a safe square.</source>
        <translation>se rinde sin probar una casilla segura.</translation>
    </message>
    <message>
        <source>a queen was never taken back.</source>
        <translation>una reina nunca se retiró.</translation>
    </message>
    <message>
        <source>it crashes on line %1.</source>
        <translation>falla en la línea %1.</translation>
    </message>
    <message>
        <source>it never ends: it is stuck in a loop.</source>
        <translation>nunca termina: se queda en un bucle.</translation>
    </message>
    <message>
        <source>it never ends: it recurses for ever.</source>
        <translation>nunca termina: la recursión no tiene fin.</translation>
    </message>
    <message>
        <source>All rows of %1 are one list, as [[0] * n] * n makes them, so a queen stands in every row at once. Write [[0] * n for _ in range(n)].</source>
        <translation>Todas las filas de %1 son la misma lista, como las crea [[0] * n] * n, así que una reina está en todas las filas a la vez. Escribe [[0] * n for _ in range(n)].</translation>
    </message>
    <message>
        <source>The log ends with queens on the board that are no solution. If that is all of it, the program gave up without backtracking.</source>
        <translation>El registro acaba con reinas en el tablero que no son una solución. Si está completo, el programa se rindió sin retroceder.</translation>
    </message>
    <message>
        <source>A loop that stops short looks just like a smaller board. State the true N, or have the program print a line such as “N = 8” first.</source>
        <translation>Un bucle que se queda corto parece un tablero más pequeño. Indica la N real, o haz que el programa imprima antes una línea como «N = 8».</translation>
    </message>
    <message>
        <source>%1 is not on a board of %2.</source>
        <translation>%1 no está en un tablero de %2.</translation>
    </message>
    <message>
        <source>%1 shares %2 with %3.</source>
        <translation>%1 comparte %2 con %3.</translation>
    </message>
    <message>
        <source>Yet %1 returned %2 from line %3.</source>
        <translation>Aun así, %1 devolvió %2 en la línea %3.</translation>
    </message>
    <message>
        <source>The last row has no queen and no safe square. See the test for a full board.</source>
        <translation>La última fila no tiene reina ni casilla segura. Revisa la prueba de tablero lleno.</translation>
    </message>
    <message>
        <source>Its test is wrong, or an earlier try was not wholly undone.</source>
        <translation>Su prueba es incorrecta, o un intento anterior no se deshizo del todo.</translation>
    </message>
    <message>
        <source>%1 is safe, and the solution %2 is lost with it.</source>
        <translation>%1 es segura, y con ella se pierde la solución %2.</translation>
    </message>
    <message>
        <source>%1 returns from line %2.</source>
        <translation>%1 retorna en la línea %2.</translation>
    </message>
    <message>
        <source>The queen on %1 is still there when line %2 places the next. No line removes her.</source>
        <translation>La reina de %1 sigue ahí cuando la línea %2 coloca la siguiente. Ninguna línea la retira.</translation>
    </message>
    <message>
        <source>The queen on %1 is still there after her call has returned. Take her back after the call on line %2.</source>
        <translation>La reina de %1 sigue ahí después de retornar su llamada. Retírala tras la llamada de la línea %2.</translation>
    </message>
    <message>
        <source>It keeps coming back to line %1. See that the loop moves on to the next square, whatever happens in it.</source>
        <translation>Vuelve una y otra vez a la línea %1. Asegúrate de que el bucle pasa a la casilla siguiente, ocurra lo que ocurra en él.</translation>
    </message>
    <message>
        <source>Line %1 calls again and again, and never reaches the case that stops it. Each call must move on to the next row.</source>
        <translation>La línea %1 llama una y otra vez, y nunca llega al caso que la detiene. Cada llamada debe pasar a la fila siguiente.</translation>
    </message>
    <message>
        <source>Python cannot read line %1. %2</source>
        <translation>Python no puede leer la línea %1. %2</translation>
    </message>
    <message>
        <source>Python cannot read it. %1</source>
        <translation>Python no puede leerlo. %1</translation>
    </message>
    <message>
        <source>Line %1 needs a module that this Python lacks. %2</source>
        <translation>La línea %1 necesita un módulo que este Python no tiene. %2</translation>
    </message>
    <message>
        <source>It runs in an empty folder, where line %1 fails. %2</source>
        <translation>Se ejecuta en una carpeta vacía, donde la línea %1 falla. %2</translation>
    </message>
    <message>
        <source>It exits at line %1, before it has searched. It was given N as its argument; its output may say what it wants.</source>
        <translation>Termina en la línea %1, antes de buscar. Recibió N como argumento; quizá su salida diga qué necesita.</translation>
    </message>
    <message>
        <source>%1 never got as far as calling itself. With four queens or more, look at its tests for a full board and for a safe square.</source>
        <translation>%1 nunca llegó a llamarse a sí misma. Con cuatro reinas o más, revisa sus pruebas de tablero lleno y de casilla segura.</translation>
    </message>
    <message>
        <source>%1 keeps only numbers, such as bit masks, and no board. Keep a list of the columns too, or print place and remove lines.</source>
        <translation>%1 solo guarda números, como máscaras de bits, y ningún tablero. Guarda también una lista de las columnas, o imprime líneas place y remove.</translation>
    </message>
    <message>
        <source>That variable does not hold the board. Try %1.</source>
        <translation>Esa variable no contiene el tablero. Prueba con %1.</translation>
    </message>
    <message>
        <source>Its board has more than 64 rows, which is the limit.</source>
        <translation>Su tablero tiene más de 64 filas, que es el límite.</translation>
    </message>
    <message>
        <source>No variable of %1 gains a queen with each call. Keep a list of the columns, or print place and remove lines.</source>
        <translation>Ninguna variable de %1 gana una reina con cada llamada. Guarda una lista de las columnas, o imprime líneas place y remove.</translation>
    </message>
    <message>
        <source>On a board this large, not every square that it passed over could be checked. Try a smaller one.</source>
        <translation>En un tablero tan grande no se pudieron comprobar todas las casillas que omitió. Prueba con uno menor.</translation>
    </message>
    <message>
        <source>It ended early, at line %1: %2</source>
        <translation>Terminó antes de tiempo, en la línea %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>It starts with a queen on %3, and reaches %1 in %2 call(s).</source>
        <translation>
            <numerusform>Empieza con una reina en %3, y llega a %1 en %2 llamada.</numerusform>
            <numerusform>Empieza con una reina en %3, y llega a %1 en %2 llamadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It reaches %1 in %2 call(s).</source>
        <translation>
            <numerusform>Llega a %1 en %2 llamada.</numerusform>
            <numerusform>Llega a %1 en %2 llamadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Our calls for the same: %1.</source>
        <translation>Nuestras llamadas para lo mismo: %1.</translation>
    </message>
    <message>
        <source>It reaches %1.</source>
        <translation>Llega a %1.</translation>
    </message>
    <message>
        <source>It prints %1.</source>
        <translation>Imprime %1.</translation>
    </message>
    <message>
        <source>It prints a total of %1, but there are %2.</source>
        <translation>Imprime un total de %1, pero hay %2.</translation>
    </message>
    <message>
        <source>It prints no solution.</source>
        <translation>No imprime ninguna solución.</translation>
    </message>
    <message>
        <source>Its output has none. See what it does when the board is full.</source>
        <translation>Su salida no tiene ninguna. Mira qué hace cuando el tablero está lleno.</translation>
    </message>
    <message>
        <source>Read as a log of N = %1, counted from %2.</source>
        <translation>Leído como registro de N = %1, contando desde %2.</translation>
    </message>
    <message>
        <source>Following %1, with the board read from %2.</source>
        <translation>Siguiendo %1, con el tablero leído de %2.</translation>
    </message>
    <message>
        <source>%1 is called on an empty board.</source>
        <translation>Se llama a %1 con el tablero vacío.</translation>
    </message>
    <message>
        <source>%1 is called.</source>
        <translation>Se llama a %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is called on a board with %n queens that its caller did not start with.</source>
        <translation>
            <numerusform>Se llama a %1 con un tablero que tiene %n reina con la que no empezó quien llama.</numerusform>
            <numerusform>Se llama a %1 con un tablero que tiene %n reinas con las que no empezó quien llama.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search</source>
        <translation>La búsqueda</translation>
    </message>
    <message>
        <source>A queen goes on %1.</source>
        <translation>Una reina va a %1.</translation>
    </message>
    <message>
        <source>A queen goes on %1, and %2 is called.</source>
        <translation>Una reina va a %1, y se llama a %2.</translation>
    </message>
    <message>
        <source>No queen is attacked.</source>
        <translation>Ninguna reina está atacada.</translation>
    </message>
    <message>
        <source>That is a solution.</source>
        <translation>Es una solución.</translation>
    </message>
    <message>
        <source>The last queen has a safe square, which makes a solution.</source>
        <translation>La última reina tiene una casilla segura, lo que da una solución.</translation>
    </message>
    <message>
        <source>The program gets no further.</source>
        <translation>El programa no pasa de aquí.</translation>
    </message>
    <message>
        <source>The log ends here.</source>
        <translation>El registro termina aquí.</translation>
    </message>
    <message>
        <source>The program has finished.</source>
        <translation>El programa ha terminado.</translation>
    </message>
    <message>
        <source>The search comes back from %1.</source>
        <translation>La búsqueda vuelve de %1.</translation>
    </message>
    <message>
        <source>%1 returns, done with the queen on %2.</source>
        <translation>%1 retorna: ha terminado con la reina de %2.</translation>
    </message>
    <message>
        <source>It keeps coming back to line %1.</source>
        <translation>Vuelve una y otra vez a la línea %1.</translation>
    </message>
    <message>
        <source>Line %1 calls again and again, and never reaches the case that stops it.</source>
        <translation>La línea %1 llama una y otra vez, y nunca llega al caso que la detiene.</translation>
    </message>
    <message>
        <source>Line %1 is written for Python 2. %2</source>
        <translation>La línea %1 está escrita para Python 2. %2</translation>
    </message>
    <message>
        <source>Line %1 fails in a library, which may need a screen, or be of another version. %2</source>
        <translation>La línea %1 falla en una biblioteca, que quizá necesita una pantalla o es de otra versión. %2</translation>
    </message>
    <message>
        <source>No variable of %1 can be trusted to be its board. Keep a list of the columns, or print place and remove lines.</source>
        <translation>No es seguro que alguna variable de %1 sea su tablero. Guarda una lista de las columnas, o imprime líneas place y remove.</translation>
    </message>
    <message>
        <source>It was stopped at line %1, where one call makes more calls than can be followed.</source>
        <translation>Se detuvo en la línea %1, donde una llamada hace más llamadas de las que se pueden seguir.</translation>
    </message>
    <message>
        <source>But the call on line %1 returns a result that is never passed on, so it reports none.</source>
        <translation>Pero la llamada de la línea %1 devuelve un resultado que nunca se transmite, así que no informa de ninguna.</translation>
    </message>
    <message>
        <source>It finds every solution, but does not print their number, %1. See whether the number in its last line is meant to be that.</source>
        <translation>Encuentra todas las soluciones, pero no imprime su número, %1. Mira si el número de su última línea debería ser ese.</translation>
    </message>
    <message numerus="yes">
        <source>It reaches %1 in %2 call(s), and leaves the rest to symmetry or a memo.</source>
        <translation>
            <numerusform>Llega a %1 en %2 llamada, y deja el resto a la simetría o a una memoria.</numerusform>
            <numerusform>Llega a %1 en %2 llamadas, y deja el resto a la simetría o a una memoria.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its calls are shown as far as they were followed.</source>
        <translation>Sus llamadas se muestran hasta donde se siguieron.</translation>
    </message>
    <message>
        <source>This program has an error, and cannot be run.</source>
        <translation>Este programa tiene un error y no se puede ejecutar.</translation>
    </message>
    <message>
        <source>Its calls are shown, but nothing tells whether it is right.</source>
        <translation>Se muestran sus llamadas, pero nada indica si es correcto.</translation>
    </message>
    <message>
        <source>What this program prints is wrong, but its board cannot be seen.</source>
        <translation>Lo que imprime este programa está mal, pero no se ve su tablero.</translation>
    </message>
    <message>
        <source>What this program prints is right for N = %1, but its board cannot be seen.</source>
        <translation>Lo que imprime este programa es correcto para N = %1, pero no se ve su tablero.</translation>
    </message>
    <message>
        <source>The call does not suit this program. %1</source>
        <translation>La llamada no encaja con este programa. %1</translation>
    </message>
    <message>
        <source>Line %1 asks for more input or arguments than it was given. Give it its input with Run With, or with --input.</source>
        <translation>La línea %1 pide más datos o argumentos de los que recibió. Dáselos con Ejecutar con, o con --input.</translation>
    </message>
    <message>
        <source>None of its functions called itself. If nothing calls them, give a call with Run With, or with --call. If it has only loops, have it print place and remove lines.</source>
        <translation>Ninguna de sus funciones se llamó a sí misma. Si nada las llama, da una llamada con Ejecutar con, o con --call. Si solo tiene bucles, haz que imprima líneas place y remove.</translation>
    </message>
    <message>
        <source>It was stopped at the time limit. Try a smaller case, and take out any waiting.</source>
        <translation>Se detuvo al límite de tiempo. Prueba un caso menor y quita las esperas.</translation>
    </message>
    <message>
        <source>It was stopped after %1 calls. Try a smaller case.</source>
        <translation>Se detuvo tras %1 llamadas. Prueba un caso menor.</translation>
    </message>
    <message>
        <source>Its calls go deeper than can be followed.</source>
        <translation>Sus llamadas son demasiado profundas para seguirlas.</translation>
    </message>
    <message>
        <source>It ran out of memory at line %1. Try a smaller case.</source>
        <translation>Se quedó sin memoria en la línea %1. Prueba un caso menor.</translation>
    </message>
    <message>
        <source>It was ended, by the program itself or at a limit on time, memory or output.</source>
        <translation>Terminó por sí mismo o por un límite de tiempo, memoria o salida.</translation>
    </message>
    <message>
        <source>Press Step to make the first call.</source>
        <translation>Pulsa Paso para hacer la primera llamada.</translation>
    </message>
    <message>
        <source>The search is right only if the squares that it avoids are blocked.</source>
        <translation>La búsqueda solo es correcta si las casillas que evita están bloqueadas.</translation>
    </message>
    <message>
        <source>It does not keep to the rules of N-Queens. But it says “%1”, so it may have others, and is not judged. If it has none, take that word out.</source>
        <translation>No sigue las reglas de las N reinas. Pero dice «%1», así que quizá tenga otras, y no se juzga. Si no las tiene, quita esa palabra.</translation>
    </message>
    <message>
        <source>It never tries %1, as (row,column), even where no queen attacks. That is right if those squares are ruled out. Otherwise it loses solutions.</source>
        <translation>Nunca prueba %1, como (fila,columna), ni siquiera cuando ninguna reina ataca. Es correcto si esas casillas están excluidas. Si no, pierde soluciones.</translation>
    </message>
    <message>
        <source>It also refuses every square that is a knight&apos;s move from a queen. That is not a rule of N-Queens, so it is not judged.</source>
        <translation>También rechaza toda casilla que esté a un salto de caballo de una reina. Esa no es una regla de las N reinas, así que no se juzga.</translation>
    </message>
    <message>
        <source>It recurses in several threads, which cannot be followed. Use one, or have it print place and remove lines.</source>
        <translation>Hace llamadas recursivas en varios hilos, y eso no se puede seguir. Usa uno solo, o haz que imprima líneas place y remove.</translation>
    </message>
</context>
<context>
    <name>HeatPanel</name>
    <message>
        <source>Click a square to give a queen, which frames it, or right-click to block it.</source>
        <translation>Haz clic en una casilla para fijar una reina, que la enmarca, o clic derecho para bloquearla.</translation>
    </message>
</context>
<context>
    <name>HomeworkWords</name>
    <message>
        <source>only columns are tested</source>
        <translation>solo se comprueban las columnas</translation>
    </message>
    <message>
        <source>Look for a missing test of row + column and row - column, or one whose result is not used.</source>
        <translation>Busca si falta la prueba de fila + columna y fila - columna, o si su resultado no se usa.</translation>
    </message>
    <message>
        <source>only one of the two diagonals is tested</source>
        <translation>solo se comprueba una de las dos diagonales</translation>
    </message>
    <message>
        <source>Look for a difference of columns that lacks abs(), or the same diagonal tested twice.</source>
        <translation>Busca una diferencia de columnas sin abs(), o la misma diagonal comprobada dos veces.</translation>
    </message>
    <message>
        <source>only diagonals are tested</source>
        <translation>solo se comprueban las diagonales</translation>
    </message>
    <message>
        <source>Look for a missing test of whether an earlier queen has the same column.</source>
        <translation>Busca si falta comprobar que ninguna reina anterior tiene la misma columna.</translation>
    </message>
    <message>
        <source>diagonals are tested only in the row above</source>
        <translation>las diagonales solo se comprueban en la fila de arriba</translation>
    </message>
    <message>
        <source>Look for a distance of 1 where the distance between the two rows belongs.</source>
        <translation>Busca una distancia de 1 donde debería ir la distancia entre las dos filas.</translation>
    </message>
    <message>
        <source>Look for a loop over earlier rows that starts one too late, or counts down and stops before the first.</source>
        <translation>Busca un bucle sobre las filas anteriores que empieza una fila más tarde, o que cuenta hacia atrás y para antes de la primera.</translation>
    </message>
    <message>
        <source>the queen of the row above is never tested against</source>
        <translation>nunca se compara con la reina de la fila de arriba</translation>
    </message>
    <message>
        <source>Look for a loop over earlier rows that stops one too soon.</source>
        <translation>Busca un bucle sobre las filas anteriores que se detiene una fila antes.</translation>
    </message>
    <message>
        <source>diagonals wrap round the edge of the board</source>
        <translation>las diagonales dan la vuelta por el borde del tablero</translation>
    </message>
    <message>
        <source>Look for % N, or arrays of N diagonals: each direction has 2N - 1.</source>
        <translation>Busca % N, o arrays de N diagonales: cada dirección tiene 2N - 1.</translation>
    </message>
    <message>
        <source>it stops after the first solution</source>
        <translation>se detiene tras la primera solución</translation>
    </message>
    <message>
        <source>Look for a return of success that ends every loop above it, instead of going on.</source>
        <translation>Busca un retorno de éxito que corta todos los bucles superiores en lugar de seguir.</translation>
    </message>
    <message>
        <source>every stored solution is the same board</source>
        <translation>todas las soluciones guardadas son el mismo tablero</translation>
    </message>
    <message>
        <source>Look for the working board being stored itself, where a copy of it belongs.</source>
        <translation>Busca dónde se guarda el propio tablero de trabajo en lugar de una copia.</translation>
    </message>
    <message>
        <source>the middle column&apos;s solutions are mirrored too</source>
        <translation>también se reflejan las soluciones de la columna central</translation>
    </message>
    <message>
        <source>With odd N, the first row&apos;s middle column is its own mirror image: search it, but do not mirror it.</source>
        <translation>Con N impar, la columna central de la primera fila es su propio reflejo: explórala, pero no la reflejes.</translation>
    </message>
    <message>
        <source>the middle column of the first row is never tried</source>
        <translation>nunca se prueba la columna central de la primera fila</translation>
    </message>
    <message>
        <source>With odd N, a loop to N / 2 stops short of the middle column, which needs a search of its own.</source>
        <translation>Con N impar, un bucle hasta N / 2 no llega a la columna central, que necesita su propia búsqueda.</translation>
    </message>
    <message>
        <source>taking a queen back clears squares that other queens still attack</source>
        <translation>al retirar una reina se liberan casillas que otras aún atacan</translation>
    </message>
    <message>
        <source>Look for attacked squares being set back to free. Count each square&apos;s attackers, or keep a copy of the marks.</source>
        <translation>Busca dónde se vuelven a marcar como libres casillas atacadas. Cuenta las atacantes de cada casilla, o guarda una copia de las marcas.</translation>
    </message>
    <message>
        <source>the whole list comes more than once</source>
        <translation>la lista entera aparece más de una vez</translation>
    </message>
    <message>
        <source>Look for a global list or a default argument that keeps the results of an earlier call.</source>
        <translation>Busca una lista global o un argumento por defecto que conserva los resultados de una llamada anterior.</translation>
    </message>
    <message>
        <source>it stops one row early</source>
        <translation>se detiene una fila antes</translation>
    </message>
    <message>
        <source>Look for a base case at row N - 1, where the last row has still to be filled.</source>
        <translation>Busca un caso base en la fila N - 1, donde aún falta llenar la última fila.</translation>
    </message>
    <message>
        <source>no queen is ever taken back</source>
        <translation>nunca se retira ninguna reina</translation>
    </message>
    <message>
        <source>Look for a missing undo after the recursive call, or a loop that is left after its first safe square.</source>
        <translation>Busca si falta deshacer tras la llamada recursiva, o un bucle que se abandona tras su primera casilla segura.</translation>
    </message>
    <message>
        <source>it ended before its search did</source>
        <translation>terminó antes que su búsqueda</translation>
    </message>
    <message>
        <source>Look for an error at the end of the output, a limit on the number of solutions, or a loop over the first row that stops short.</source>
        <translation>Busca un error al final de la salida, un límite al número de soluciones, o un bucle sobre la primera fila que se queda corto.</translation>
    </message>
    <message>
        <source>it finds no solution</source>
        <translation>no encuentra ninguna solución</translation>
    </message>
    <message>
        <source>Look for a queen who is never taken back, a loop that stops a column short, a return after the first try, or a queen tested against herself.</source>
        <translation>Busca una reina que nunca se retira, un bucle al que le falta una columna, un retorno tras el primer intento, o una reina comparada consigo misma.</translation>
    </message>
    <message>
        <source>a grid, with Q or a chess glyph for a queen</source>
        <translation>una cuadrícula, con Q o un símbolo de ajedrez para la reina</translation>
    </message>
    <message>
        <source>a grid, with 1 for a queen</source>
        <translation>una cuadrícula, con 1 para la reina</translation>
    </message>
    <message>
        <source>a grid, with the rarer of two marks for a queen</source>
        <translation>una cuadrícula, con la menos frecuente de dos marcas para la reina</translation>
    </message>
    <message>
        <source>a grid without queens</source>
        <translation>una cuadrícula sin reinas</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>one number per row, counted from 0</source>
        <translation>un número por fila, contando desde 0</translation>
    </message>
    <message>
        <source>one number per row, counted from 1</source>
        <translation>un número por fila, contando desde 1</translation>
    </message>
    <message>
        <source>pairs of row and column, counted from 0</source>
        <translation>pares de fila y columna, contando desde 0</translation>
    </message>
    <message>
        <source>pairs of row and column, counted from 1</source>
        <translation>pares de fila y columna, contando desde 1</translation>
    </message>
    <message>
        <source>chess squares, with a1 at the bottom left</source>
        <translation>casillas de ajedrez, con a1 abajo a la izquierda</translation>
    </message>
    <message>
        <source>line %1 has %2 numbers, but a board has %3</source>
        <translation>la línea %1 tiene %2 números, pero un tablero tiene %3</translation>
    </message>
    <message>
        <source>line %1 has a row of %2 squares, but a board&apos;s have %3</source>
        <translation>la línea %1 tiene una fila de %2 casillas, pero las de un tablero tienen %3</translation>
    </message>
    <message>
        <source>line %1 begins a grid of %2 row, but a board has %3</source>
        <translation>la línea %1 empieza una cuadrícula de %2 fila, pero un tablero tiene %3</translation>
    </message>
    <message>
        <source>line %1 begins a grid of %2 rows, but a board has %3</source>
        <translation>la línea %1 empieza una cuadrícula de %2 filas, pero un tablero tiene %3</translation>
    </message>
    <message>
        <source>line %1 puts queen %2 off the board of %3 columns</source>
        <translation>la línea %1 pone la reina %2 fuera del tablero de %3 columnas</translation>
    </message>
    <message>
        <source>line %1 has no column number for row %2</source>
        <translation>la línea %1 no tiene número de columna para la fila %2</translation>
    </message>
    <message>
        <source>line %1 puts queen %2 on a square that it has named already</source>
        <translation>la línea %1 pone la reina %2 en una casilla que ya había nombrado</translation>
    </message>
    <message>
        <source>line %1 is cut short by &apos;...&apos;; have the whole list printed</source>
        <translation>la línea %1 está cortada con &apos;...&apos;; haz que se imprima la lista entera</translation>
    </message>
    <message>
        <source>line %1 looks like a board, but not in the notation of the others</source>
        <translation>la línea %1 parece un tablero, pero no en la notación de los demás</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 y más</translation>
    </message>
    <message>
        <source>its boards are of N = %1</source>
        <translation>sus tableros son de N = %1</translation>
    </message>
    <message>
        <source>it crashed at line %1</source>
        <translation>falló en la línea %1</translation>
    </message>
    <message>
        <source>line %1 gives the total as %2</source>
        <translation>la línea %1 da un total de %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more solution(s) of other sizes</source>
        <translation>
            <numerusform>%Ln solución más de otros tamaños</numerusform>
            <numerusform>%Ln soluciones más de otros tamaños</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely mistake: %1. %2</source>
        <translation>Error probable: %1. %2</translation>
    </message>
    <message>
        <source>Several mistakes give this output: %1. Another N may tell them apart.</source>
        <translation>Varios errores dan esta salida: %1. Otra N puede distinguirlos.</translation>
    </message>
    <message>
        <source>1 board of N = %1, on which the queens on %2 and %3 attack each other</source>
        <translation>1 tablero de N = %1, en el que se atacan las reinas de %2 y %3</translation>
    </message>
    <message>
        <source>1 board of N = %1: a solution</source>
        <translation>1 tablero de N = %1: una solución</translation>
    </message>
    <message>
        <source>with Reveal and Again</source>
        <translation>con Revelar y Repetir</translation>
    </message>
    <message>
        <source>with Reveal</source>
        <translation>con Revelar</translation>
    </message>
    <message>
        <source>with Again</source>
        <translation>con Repetir</translation>
    </message>
    <message>
        <source>without Reveal or Again</source>
        <translation>sin Revelar ni Repetir</translation>
    </message>
    <message>
        <source>%1 of %2, %3, in exercise %4</source>
        <translation>%1 de %2, %3, en el ejercicio %4</translation>
    </message>
    <message>
        <source>No boards</source>
        <translation>Ningún tablero</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solución</numerusform>
            <numerusform>%Ln soluciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong</source>
        <translation>
            <numerusform>%Ln incorrecto</numerusform>
            <numerusform>%Ln incorrectos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s)</source>
        <translation>
            <numerusform>%Ln repetido</numerusform>
            <numerusform>%Ln repetidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln famil(y|ies) missing</source>
        <translation>
            <numerusform>falta %Ln familia</numerusform>
            <numerusform>faltan %Ln familias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing</source>
        <translation>
            <numerusform>falta %Ln</numerusform>
            <numerusform>faltan %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) that (does|do) not fit</source>
        <translation>
            <numerusform>%Ln línea que no encaja</numerusform>
            <numerusform>%Ln líneas que no encajan</numerusform>
        </translation>
    </message>
    <message>
        <source>one of every family</source>
        <translation>una de cada familia</translation>
    </message>
    <message>
        <source>each once and none missing</source>
        <translation>todas, sin repetir ninguna</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s) of N = %1: %2</source>
        <translation>
            <numerusform>%Ln tablero de N = %1: %2</numerusform>
            <numerusform>%Ln tableros de N = %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>the queen of the first row is never tested against</source>
        <translation>nunca se compara con la reina de la primera fila</translation>
    </message>
    <message numerus="yes">
        <source>%Ln (repeats|repeat) an earlier one</source>
        <translation>
            <numerusform>%Ln repite una anterior</numerusform>
            <numerusform>%Ln repiten una anterior</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message numerus="yes">
        <source>%Ln queen(s)</source>
        <translation>
            <numerusform>%Ln reina</numerusform>
            <numerusform>%Ln reinas</numerusform>
        </translation>
    </message>
    <message>
        <source>Text only</source>
        <translation>Solo texto</translation>
    </message>
    <message>
        <source>steps %1–%2</source>
        <translation>pasos %1–%2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>Slide %1, “%4”, is out of reach: going to step %2 would take about %3.</source>
        <translation>La diapositiva %1, «%4», está fuera de alcance: ir al paso %2 llevaría cerca de %3.</translation>
    </message>
    <message>
        <source>Slide %1 is out of reach: going to step %2 would take about %3.</source>
        <translation>La diapositiva %1 está fuera de alcance: ir al paso %2 llevaría cerca de %3.</translation>
    </message>
</context>
<context>
    <name>LocalScreen</name>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Búsqueda</translation>
    </message>
    <message>
        <source>To the S&amp;tart</source>
        <translation>Al p&amp;rincipio</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>&amp;Random Restart</source>
        <translation>&amp;Reinicio al azar</translation>
    </message>
    <message>
        <source>Random restart</source>
        <translation>Reinicio al azar</translation>
    </message>
    <message>
        <source>Start from a See&amp;d…</source>
        <translation>Empezar con una &amp;semilla…</translation>
    </message>
    <message>
        <source>Allow 100 Side&amp;ways Moves in a Row</source>
        <translation>&amp;Permitir 100 movimientos laterales seguidos</translation>
    </message>
    <message>
        <source>Sideways moves</source>
        <translation>Mov. laterales</translation>
    </message>
    <message>
        <source>A Thousand &amp;Trials</source>
        <translation>&amp;Mil ensayos</translation>
    </message>
    <message>
        <source>1,000 trials</source>
        <translation>1.000 ensayos</translation>
    </message>
    <message>
        <source>A &amp;Million Queens</source>
        <translation>&amp;Un millón de reinas</translation>
    </message>
    <message>
        <source>A million queens</source>
        <translation>Un millón de reinas</translation>
    </message>
    <message>
        <source>&amp;Arrange the Queens</source>
        <translation>&amp;Disponer las reinas</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Disponer</translation>
    </message>
    <message>
        <source>&amp;Edit Given and Blocked Squares</source>
        <translation>Editar &amp;las casillas fijas y bloqueadas</translation>
    </message>
    <message>
        <source>Edit board</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>The &amp;Cost of Each Move</source>
        <translation>El &amp;coste de cada movimiento</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>Tu tablero</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same run, on every computer.</source>
        <translation>La misma semilla da la misma ejecución en cualquier equipo.</translation>
    </message>
    <message>
        <source>the seed</source>
        <translation>la semilla</translation>
    </message>
    <message>
        <source>Mend a full board</source>
        <translation>Reparar un tablero lleno</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>The &amp;Whole Board</source>
        <translation>&amp;El tablero entero</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Tablero entero</translation>
    </message>
    <message>
        <source>The &amp;Next Attacked Queen</source>
        <translation>La &amp;siguiente reina atacada</translation>
    </message>
    <message>
        <source>Attacked queen</source>
        <translation>Reina atacada</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>LocalWords</name>
    <message>
        <source>Hill climbing</source>
        <translation>Ascenso de colinas</translation>
    </message>
    <message>
        <source>Min-conflicts</source>
        <translation>Mínimos conflictos</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>Recocido simulado</translation>
    </message>
    <message>
        <source>Makes the best of all moves, until none is better</source>
        <translation>Hace el mejor de todos los movimientos, hasta que ninguno mejora</translation>
    </message>
    <message>
        <source>Moves an attacked queen to where she is least attacked</source>
        <translation>Lleva una reina atacada adonde la atacan menos</translation>
    </message>
    <message>
        <source>Makes random moves, and ever fewer of those that are worse</source>
        <translation>Hace movimientos al azar, y acepta cada vez menos los que empeoran</translation>
    </message>
    <message numerus="yes">
        <source>On this board, %Ln (pair of queens attacks|pairs of queens attack) each other.</source>
        <translation>
            <numerusform>En este tablero se ataca %Ln par de reinas.</numerusform>
            <numerusform>En este tablero se atacan %Ln pares de reinas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each queen takes a square with few attacks, which leaves %Ln attacking pair(s).</source>
        <translation>
            <numerusform>Cada reina toma una casilla con pocos ataques, lo que deja %Ln par en conflicto.</numerusform>
            <numerusform>Cada reina toma una casilla con pocos ataques, lo que deja %Ln pares en conflicto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each row gets a queen at random, which makes %Ln attacking pair(s).</source>
        <translation>
            <numerusform>Cada fila recibe una reina al azar, lo que da %Ln par en conflicto.</numerusform>
            <numerusform>Cada fila recibe una reina al azar, lo que da %Ln pares en conflicto.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the cost.</source>
        <translation>Ese es el coste.</translation>
    </message>
    <message>
        <source>The cost falls from %1 to %2.</source>
        <translation>El coste baja de %1 a %2.</translation>
    </message>
    <message>
        <source>The cost rises from %1 to %2.</source>
        <translation>El coste sube de %1 a %2.</translation>
    </message>
    <message>
        <source>The cost stays at %1.</source>
        <translation>El coste sigue en %1.</translation>
    </message>
    <message>
        <source>A best move: the queen of row %1 goes to column %2.</source>
        <translation>Un movimiento óptimo: la reina de la fila %1 va a la columna %2.</translation>
    </message>
    <message>
        <source>A sideways move: the queen of row %1 goes to column %2.</source>
        <translation>Un movimiento lateral: la reina de la fila %1 va a la columna %2.</translation>
    </message>
    <message>
        <source>The queen of row %1 stays in column %2, since no square has fewer attacks.</source>
        <translation>La reina de la fila %1 se queda en la columna %2, pues ninguna casilla tiene menos ataques.</translation>
    </message>
    <message>
        <source>The queen of row %1 goes to column %2, where she is least attacked.</source>
        <translation>La reina de la fila %1 va a la columna %2, donde la atacan menos.</translation>
    </message>
    <message>
        <source>A random move, to row %1, column %2, is no worse, so it is taken.</source>
        <translation>Un movimiento al azar, a la fila %1, columna %2, no empeora, así que se acepta.</translation>
    </message>
    <message>
        <source>under 0.1%</source>
        <translation>menos del 0,1 %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>A random move, to row %1, column %2, is worse, but wins its chance of %3.</source>
        <translation>Un movimiento al azar, a la fila %1, columna %2, empeora, pero se acepta (probabilidad: %3).</translation>
    </message>
    <message>
        <source>A random move, to row %1, column %2, would add %3 to the cost. Its chance is %4, and it is refused.</source>
        <translation>Un movimiento al azar, a la fila %1, columna %2, sumaría %3 al coste. Su probabilidad es %4, y se rechaza.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %Ln move(s).</source>
        <translation>
            <numerusform>Resuelto en %Ln movimiento.</numerusform>
            <numerusform>Resuelto en %Ln movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a local minimum: every move is worse.</source>
        <translation>Es un mínimo local: todo movimiento empeora.</translation>
    </message>
    <message>
        <source>This is a plateau: some moves are equal, and none is better.</source>
        <translation>Es una meseta: algunos movimientos igualan, y ninguno mejora.</translation>
    </message>
    <message numerus="yes">
        <source>It is still on a plateau after %Ln sideways move(s).</source>
        <translation>
            <numerusform>Sigue en una meseta tras %Ln movimiento lateral.</numerusform>
            <numerusform>Sigue en una meseta tras %Ln movimientos laterales.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives up after %Ln move(s).</source>
        <translation>
            <numerusform>Se rinde tras %Ln movimiento.</numerusform>
            <numerusform>Se rinde tras %Ln movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Placing the queens…</source>
        <translation>Colocando las reinas…</translation>
    </message>
    <message>
        <source>Stopped. Take a step to begin again.</source>
        <translation>Detenido. Da un paso para empezar de nuevo.</translation>
    </message>
    <message>
        <source>Every square of a row is blocked, so the board cannot be filled.</source>
        <translation>Todas las casillas de una fila están bloqueadas, así que no se puede llenar el tablero.</translation>
    </message>
    <message>
        <source>Above %1 queens, only min-conflicts is quick enough.</source>
        <translation>Con más de %1 reinas, solo mínimos conflictos es bastante rápido.</translation>
    </message>
    <message>
        <source>move %L1 of %L2</source>
        <translation>movimiento %L1 de %L2</translation>
    </message>
    <message>
        <source>cost %L1</source>
        <translation>coste %L1</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 de %2 resueltos</translation>
    </message>
    <message>
        <source>A solution took %1 moves on average.</source>
        <translation>Una solución llevó %1 movimientos de media.</translation>
    </message>
    <message>
        <source>Those that failed made %1.</source>
        <translation>Los que fallaron hicieron %1.</translation>
    </message>
</context>
<context>
    <name>MarkingScreen</name>
    <message>
        <source>&amp;Marking</source>
        <translation>&amp;Corrección</translation>
    </message>
    <message>
        <source>&amp;Open a Class’s Folder…</source>
        <translation>&amp;Abrir la carpeta de una clase…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Open a class’s folder</source>
        <translation>Abrir la carpeta de una clase</translation>
    </message>
    <message>
        <source>Your marks and comments could not be saved. Export them before you close.</source>
        <translation>No se han podido guardar sus notas y comentarios. Expórtelos antes de cerrar.</translation>
    </message>
    <message>
        <source>Show one</source>
        <translation>Ver uno</translation>
    </message>
    <message>
        <source>Make a slide</source>
        <translation>Crear diapositiva</translation>
    </message>
    <message>
        <source>&amp;Faults Only</source>
        <translation>&amp;Solo los fallos</translation>
    </message>
    <message>
        <source>&amp;Work on This Board by Hand</source>
        <translation>&amp;Trabajar a mano en este tablero</translation>
    </message>
    <message>
        <source>Sa&amp;ve a Copy of This File…</source>
        <translation>&amp;Guardar una copia de este archivo…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>No se ha guardado la copia.</translation>
    </message>
    <message>
        <source>Show a Student with Mistake %1</source>
        <translation>Mostrar un estudiante con el error %1</translation>
    </message>
    <message>
        <source>Make a Slide of Mistake %1, Without a Name</source>
        <translation>Crear una diapositiva del error %1, sin nombre</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
</context>
<context>
    <name>MarkingWords</name>
    <message>
        <source>Not the class&apos;s assignment: %1</source>
        <translation>No es la tarea de la clase: %1</translation>
    </message>
    <message>
        <source>Not marked yet: %1</source>
        <translation>Aún sin corregir: %1</translation>
    </message>
    <message>
        <source>A person must look: %1</source>
        <translation>Hay que mirarlo: %1</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Omitido: %1</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>No se puede leer: %1</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Leído como %1.</translation>
    </message>
    <message>
        <source>Lines passed over: %1.</source>
        <translation>Líneas omitidas: %1.</translation>
    </message>
    <message>
        <source>Its output: %1</source>
        <translation>Su salida: %1</translation>
    </message>
    <message numerus="yes">
        <source>Marked for N = %1, which %Ln of the files (has|have).</source>
        <translation>
            <numerusform>Corregido para N = %1, que tiene %Ln de los archivos.</numerusform>
            <numerusform>Corregido para N = %1, que tienen %Ln de los archivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every solution is expected, since %Ln student(s) handed in that many boards.</source>
        <translation>
            <numerusform>Se esperan todas las soluciones, pues %Ln estudiante entregó tantos tableros.</numerusform>
            <numerusform>Se esperan todas las soluciones, pues %Ln estudiantes entregaron tantos tableros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One of each family is expected, since %Ln student(s) handed that in.</source>
        <translation>
            <numerusform>Se espera una de cada familia, pues %Ln estudiante entregó eso.</numerusform>
            <numerusform>Se espera una de cada familia, pues %Ln estudiantes entregaron eso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any boards will do, since %Ln student(s) handed in only some.</source>
        <translation>
            <numerusform>Vale cualquier tablero, pues %Ln estudiante entregó solo algunos.</numerusform>
            <numerusform>Vale cualquier tablero, pues %Ln estudiantes entregaron solo algunos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goes on below a queen that is attacked</source>
        <translation>Sigue por debajo de una reina atacada</translation>
    </message>
    <message>
        <source>Misses a safe square</source>
        <translation>Se salta una casilla segura</translation>
    </message>
    <message>
        <source>Leaves a queen standing</source>
        <translation>Deja una reina en el tablero</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Falla con un error</translation>
    </message>
    <message>
        <source>Never ends</source>
        <translation>No termina nunca</translation>
    </message>
    <message>
        <source>Does not predict every move</source>
        <translation>No predice todos los movimientos</translation>
    </message>
    <message>
        <source>Gives a wrong answer</source>
        <translation>Da una respuesta incorrecta</translation>
    </message>
    <message>
        <source>Solves another N</source>
        <translation>Resuelve otro N</translation>
    </message>
    <message>
        <source>Lists boards that are no solutions</source>
        <translation>Incluye tableros que no son soluciones</translation>
    </message>
    <message>
        <source>Lists a solution more than once</source>
        <translation>Repite alguna solución</translation>
    </message>
    <message>
        <source>Leaves solutions out</source>
        <translation>Omite soluciones</translation>
    </message>
    <message>
        <source>Every solution, each once</source>
        <translation>Todas las soluciones, una vez cada una</translation>
    </message>
    <message>
        <source>One of every family</source>
        <translation>Una de cada familia</translation>
    </message>
    <message>
        <source>Handed in again since you gave %1</source>
        <translation>Ha vuelto a entregar desde que usted le puso %1</translation>
    </message>
    <message>
        <source>Your own mark. %1</source>
        <translation>Nota puesta por usted. %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1, late</source>
        <translation>%1, con retraso</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) might be the answer, and they differ</source>
        <translation>
            <numerusform>%Ln archivo podría ser la respuesta, y difieren</numerusform>
            <numerusform>%Ln archivos podrían ser la respuesta, y difieren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Pseudo-code</source>
        <translation>Pseudocódigo</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>devuelve %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>The queen in row %1 must move.</source>
        <translation>La reina de la fila %1 debe moverse.</translation>
    </message>
    <message numerus="yes">
        <source>Put %n (queen on the board|queens on the board so that no two share a row, a column or a diagonal).</source>
        <translation>
            <numerusform>Pon %n reina en el tablero.</numerusform>
            <numerusform>Pon %n reinas en el tablero sin que dos compartan fila, columna ni diagonal.</numerusform>
        </translation>
    </message>
    <message>
        <source>A queen goes on %1.</source>
        <translation>Una reina va a %1.</translation>
    </message>
    <message>
        <source>A queen goes on %1, and all that she attacks leaves the domains. Now they are revised.</source>
        <translation>Una reina va a %1, y todo lo que ataca sale de los dominios. Ahora se revisan.</translation>
    </message>
    <message>
        <source>%1 is not to blame, so this call returns at once.</source>
        <translation>%1 no tiene la culpa, así que esta llamada retorna enseguida.</translation>
    </message>
    <message>
        <source>The solution is reported, so this call returns.</source>
        <translation>La solución queda anotada, así que esta llamada retorna.</translation>
    </message>
    <message>
        <source>%1 has nothing left to try, so this call returns.</source>
        <translation>%1 no tiene nada más que probar, así que esta llamada retorna.</translation>
    </message>
    <message>
        <source>This board is given up, so this call returns.</source>
        <translation>Este tablero se abandona, así que esta llamada retorna.</translation>
    </message>
    <message>
        <source>One solution is enough, so this call returns true.</source>
        <translation>Basta una solución, así que esta llamada devuelve verdadero.</translation>
    </message>
    <message>
        <source>The call for %1 hears true, so it keeps its queen and returns true.</source>
        <translation>La llamada de %1 recibe verdadero, así que conserva su reina y devuelve verdadero.</translation>
    </message>
    <message>
        <source>The first call returns true too. The search is over, and every queen stays.</source>
        <translation>La primera llamada también devuelve verdadero. La búsqueda acaba, y todas las reinas se quedan.</translation>
    </message>
    <message>
        <source>The test: %1 is safe, since its column and both diagonals are free.</source>
        <translation>La prueba: %1 es segura, pues su columna y sus dos diagonales están libres.</translation>
    </message>
    <message>
        <source>%1 goes: a queen there would attack all that row %2 has left.</source>
        <translation>%1 se descarta: una reina ahí atacaría todo lo que le queda a la fila %2.</translation>
    </message>
    <message>
        <source>A new call begins, to fill %1.</source>
        <translation>Empieza una llamada nueva, para llenar %1.</translation>
    </message>
    <message>
        <source>A new call begins, with that queen on the board.</source>
        <translation>Empieza una llamada nueva, con esa reina en el tablero.</translation>
    </message>
    <message>
        <source>Every queen is given.</source>
        <translation>Todas las reinas son fijas.</translation>
    </message>
    <message>
        <source>%1 is safe: its column and both diagonals are free, so a queen goes there.</source>
        <translation>%1 es segura: su columna y sus dos diagonales están libres, así que una reina va ahí.</translation>
    </message>
    <message>
        <source>%1 is under attack: it shares %2 with the queen on %3.</source>
        <translation>%1 está atacada: comparte %2 con la reina de %3.</translation>
    </message>
    <message>
        <source>row %1 (%2)</source>
        <translation>la fila %1 (%2)</translation>
    </message>
    <message>
        <source>same column</source>
        <translation>misma columna</translation>
    </message>
    <message>
        <source>same diagonal</source>
        <translation>misma diagonal</translation>
    </message>
    <message>
        <source>%1 is attacked from %2.</source>
        <translation>%1 está atacada desde %2.</translation>
    </message>
    <message>
        <source>Dead end: there is no room for the other queens, so the queen in row %1 must move.</source>
        <translation>Sin salida: no hay sitio para las demás reinas, así que la reina de la fila %1 debe moverse.</translation>
    </message>
    <message>
        <source>Dead end: there is no room for the other queens.</source>
        <translation>Sin salida: no hay sitio para las demás reinas.</translation>
    </message>
    <message>
        <source>Dead end: %1 has no safe square, so the queen in row %2 must move.</source>
        <translation>Sin salida: %1 no tiene casilla segura, así que la reina de la fila %2 debe moverse.</translation>
    </message>
    <message>
        <source>Dead end: %1 has no safe square.</source>
        <translation>Sin salida: %1 no tiene casilla segura.</translation>
    </message>
    <message>
        <source>%1 found · #%2</source>
        <translation>%1 hallada · n.º %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 hallada</translation>
    </message>
    <message>
        <source>A solution (%1): one queen has nobody to attack.</source>
        <translation>Una solución (%1): una sola reina no tiene a quién atacar.</translation>
    </message>
    <message numerus="yes">
        <source>A solution (%1): no two of the %n queens share a row, column or diagonal.</source>
        <translation>
            <numerusform>Una solución (%1): %n reina no comparte fila, columna ni diagonal.</numerusform>
            <numerusform>Una solución (%1): las %n reinas no comparten fila, columna ni diagonal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backtrack: %1 was a dead end, so the queen on %2 is taken back.</source>
        <translation>Retroceso: %1 no tenía salida, así que se retira la reina de %2.</translation>
    </message>
    <message>
        <source>Backtrack: no room was left, so the queen on %1 is taken back.</source>
        <translation>Retroceso: no quedaba sitio, así que se retira la reina de %1.</translation>
    </message>
    <message>
        <source>Backtrack: that board failed, so the queen on %1 is taken back.</source>
        <translation>Retroceso: ese tablero falló, así que se retira la reina de %1.</translation>
    </message>
    <message>
        <source>Backtrack: that solution is reported and there may be more, so the queen on %1 is taken back.</source>
        <translation>Retroceso: esa solución queda anotada y puede haber más, así que se retira la reina de %1.</translation>
    </message>
    <message>
        <source>Backtrack: %1 has nothing left to try, so the queen on %2 is taken back.</source>
        <translation>Retroceso: %1 no tiene nada más que probar, así que se retira la reina de %2.</translation>
    </message>
    <message>
        <source>Backtrack: every way to go on has been tried, so the queen on %1 is taken back.</source>
        <translation>Retroceso: se probaron todas las formas de seguir, así que se retira la reina de %1.</translation>
    </message>
    <message>
        <source>Everything has been tried: there are no more solutions. The search found %1.</source>
        <translation>Se ha probado todo: no hay más soluciones. La búsqueda halló %1.</translation>
    </message>
    <message>
        <source>Everything has been tried: there are no solutions with these given and blocked squares.</source>
        <translation>Se ha probado todo: no hay soluciones con estas casillas fijas y bloqueadas.</translation>
    </message>
    <message numerus="yes">
        <source>Everything has been tried: there are no solutions for %n queen(s).</source>
        <translation>
            <numerusform>Se ha probado todo: no hay soluciones para %n reina.</numerusform>
            <numerusform>Se ha probado todo: no hay soluciones para %n reinas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No search can start: the given queens on %1 and %2 attack each other along %3.</source>
        <translation>No se puede buscar: las reinas fijas de %1 y %2 se atacan por %3.</translation>
    </message>
    <message>
        <source>Preview: %1, it is the very same board.</source>
        <translation>Vista previa: %1, es exactamente el mismo tablero.</translation>
    </message>
    <message>
        <source>Preview: %1, it is another solution.</source>
        <translation>Vista previa: %1, es otra solución.</translation>
    </message>
    <message>
        <source>Preview: %1, it is still at peace, but no longer fits the given and blocked squares.</source>
        <translation>Vista previa: %1, sigue sin ataques, pero ya no respeta las casillas fijas y bloqueadas.</translation>
    </message>
    <message>
        <source>The next step goes back to the search.</source>
        <translation>El siguiente paso vuelve a la búsqueda.</translation>
    </message>
    <message>
        <source>still to try: …</source>
        <translation>por probar: …</translation>
    </message>
    <message>
        <source>then …</source>
        <translation>luego …</translation>
    </message>
    <message>
        <source>nothing left to try</source>
        <translation>nada por probar</translation>
    </message>
    <message>
        <source>then return</source>
        <translation>luego retorna</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>still to try: %1</source>
        <translation>por probar: %1</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>luego %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>col %1</source>
        <translation>col. %1</translation>
    </message>
    <message>
        <source>queen %1</source>
        <translation>reina %1</translation>
    </message>
    <message>
        <source>new call</source>
        <translation>llamada nueva</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Going to step %1…</source>
        <translation>Yendo al paso %1…</translation>
    </message>
    <message>
        <source>Looking for the %1 solution…</source>
        <translation>Buscando la %1 solución…</translation>
    </message>
    <message>
        <source>Finishing this call…</source>
        <translation>Terminando esta llamada…</translation>
    </message>
    <message>
        <source>Going to that node…</source>
        <translation>Yendo a ese nodo…</translation>
    </message>
    <message>
        <source>Going to where that solution is found…</source>
        <translation>Yendo adonde se halla esa solución…</translation>
    </message>
    <message>
        <source>Going to the end…</source>
        <translation>Yendo al final…</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>next</source>
        <translation>sigue</translation>
    </message>
    <message>
        <source>Running to that square…</source>
        <translation>Avanzando hasta esa casilla…</translation>
    </message>
    <message>
        <source>%1 has a queen. Her lines show what she attacks.</source>
        <translation>%1 tiene una reina. Sus líneas muestran lo que ataca.</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 está bloqueada.</translation>
    </message>
    <message>
        <source>%1 is not attacked.</source>
        <translation>%1 no está atacada.</translation>
    </message>
    <message>
        <source>same row</source>
        <translation>misma fila</translation>
    </message>
</context>
<context>
    <name>NoteBand</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>Painter</name>
    <message>
        <source>the last step, %1, comes before the first, %2</source>
        <translation>el último paso, %1, es anterior al primero, %2</translation>
    </message>
    <message>
        <source>this range has %1 steps, and the limit is %2</source>
        <translation>este intervalo tiene %1 pasos, y el límite es %2</translation>
    </message>
    <message>
        <source>step %1 is past the end: this search has %2 steps</source>
        <translation>el paso %1 está más allá del final: esta búsqueda tiene %2 pasos</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>this picture would be %L1 by %L2 pixels, and the limit is 64 million</source>
        <translation>esta imagen mediría %L1 por %L2 píxeles, y el límite es de 64 millones</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>this tree has %1 queens and %2 rejected squares, too many to draw in this style</source>
        <translation>este árbol tiene %1 reinas y %2 casillas rechazadas, demasiadas para dibujarlas con este estilo</translation>
    </message>
    <message>
        <source>this gallery has %1 boards, and the limit is %2</source>
        <translation>esta galería tiene %1 tableros, y el límite es %2</translation>
    </message>
    <message>
        <source>this gallery has over %1 boards, and the limit is %2</source>
        <translation>esta galería tiene más de %1 tableros, y el límite es %2</translation>
    </message>
    <message>
        <source>there is no solution to draw</source>
        <translation>no hay ninguna solución que dibujar</translation>
    </message>
    <message>
        <source>the list of solutions ends before number %1</source>
        <translation>la lista de soluciones acaba antes del número %1</translation>
    </message>
    <message>
        <source>this tree would be %L1 pixels wide, and the limit is 19,000</source>
        <translation>este árbol mediría %L1 píxeles de ancho, y el límite es 19.000</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Be the solver</source>
        <translation>Sé el algoritmo</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pila de llamadas</translation>
    </message>
    <message>
        <source>slide %1, “%2”, takes the lesson past %3 frames, which is the limit</source>
        <translation>la diapositiva %1, «%2», hace que la lección pase de %3 fotogramas, que es el límite</translation>
    </message>
    <message>
        <source>the lesson has no slides</source>
        <translation>la lección no tiene diapositivas</translation>
    </message>
    <message>
        <source>the file&apos;s name must end in .html or .pdf</source>
        <translation>el nombre del archivo debe acabar en .html o .pdf</translation>
    </message>
    <message>
        <source>Its rotations and reflections</source>
        <translation>Sus giros y reflejos</translation>
    </message>
    <message>
        <source>Rotations and reflections</source>
        <translation>Giros y reflejos</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>Ver respuesta</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>This lesson needs JavaScript.</source>
        <translation>Esta lección necesita JavaScript.</translation>
    </message>
    <message>
        <source>%1 is free again</source>
        <translation>se libera el %1</translation>
    </message>
    <message>
        <source>%1 is free</source>
        <translation>el %1 está libre</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>se añade el %1</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>el %1 está ocupado</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Diag+</source>
        <translation>Diag+</translation>
    </message>
    <message>
        <source>row + column</source>
        <translation>fila + columna</translation>
    </message>
    <message>
        <source>Diag−</source>
        <translation>Diag−</translation>
    </message>
    <message>
        <source>row − column</source>
        <translation>fila − columna</translation>
    </message>
    <message>
        <source>Three ways to hold the same boards</source>
        <translation>Tres formas de guardar los mismos tableros</translation>
    </message>
    <message>
        <source>Spawn, sync and a reducer</source>
        <translation>Spawn, sync y un reductor</translation>
    </message>
    <message>
        <source>No race can start while given queens attack each other.</source>
        <translation>No puede haber carrera mientras haya reinas fijas que se atacan.</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Size has estimates of what is too many to count in seconds.</source>
        <translation>La sección «Tamaño» estima lo que no se puede contar en segundos.</translation>
    </message>
    <message>
        <source>Boards to look at, as N grows</source>
        <translation>Tableros por mirar, al crecer N</translation>
    </message>
    <message>
        <source>N (hollow marks are estimates)</source>
        <translation>N (las marcas huecas son estimaciones)</translation>
    </message>
    <message>
        <source>At N = %1</source>
        <translation>Con N = %1</translation>
    </message>
    <message>
        <source>At N = %1, on a plain board</source>
        <translation>Con N = %1, en un tablero vacío</translation>
    </message>
    <message>
        <source>Nodes per depth</source>
        <translation>Nodos por nivel</translation>
    </message>
    <message>
        <source>There is no search to size while given queens attack each other.</source>
        <translation>No hay búsqueda que medir mientras haya reinas fijas que se atacan.</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 nodos</translation>
    </message>
    <message>
        <source>queens placed</source>
        <translation>reinas colocadas</translation>
    </message>
    <message>
        <source>Random probes</source>
        <translation>Sondeos al azar</translation>
    </message>
    <message>
        <source>probes thrown (the band is one standard error)</source>
        <translation>sondeos lanzados (la banda es un error estándar)</translation>
    </message>
    <message>
        <source>true size</source>
        <translation>tamaño real</translation>
    </message>
    <message>
        <source>Spawn offers a call to any idle worker, and goes on.

Sync waits for all that were spawned.

The reducer gives each worker a sum of its own, and adds them up at the sync.</source>
        <translation>Spawn ofrece una llamada a cualquier hilo libre, y sigue.

Sync espera a todas las que se lanzaron.

El reductor da a cada hilo su propia suma, y las junta en el sync.</translation>
    </message>
    <message>
        <source>Vector copy</source>
        <translation>Copia de vector</translation>
    </message>
    <message>
        <source>Array copy</source>
        <translation>Copia de array</translation>
    </message>
    <message>
        <source>Cactus stack</source>
        <translation>Pila cactus</translation>
    </message>
    <message>
        <source>An allocation and a copy for every child.</source>
        <translation>Una reserva y una copia por cada hijo.</translation>
    </message>
    <message>
        <source>One allocation per call, with a copy for every child.</source>
        <translation>Una reserva por llamada, y una copia por hijo.</translation>
    </message>
    <message>
        <source>No copies: each child points to its parent.</source>
        <translation>Sin copias: cada hijo apunta a su padre.</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Time and speed-up</source>
        <translation>Tiempo y aceleración</translation>
    </message>
    <message>
        <source>one thread (upper bar)</source>
        <translation>un hilo (barra superior)</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n hilo</numerusform>
            <numerusform>%n hilos</numerusform>
        </translation>
    </message>
    <message>
        <source>speed-up; the mark is 1×</source>
        <translation>aceleración; la marca es 1×</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logarítmica</translation>
    </message>
    <message>
        <source>Who took which subtrees</source>
        <translation>Quién tomó cada subárbol</translation>
    </message>
    <message>
        <source>worker %1</source>
        <translation>hilo %1</translation>
    </message>
    <message>
        <source>r%1 c%2</source>
        <translation>f%1 c%2</translation>
    </message>
    <message>
        <source>Time this method to see its workers.</source>
        <translation>Mide este método para ver sus hilos.</translation>
    </message>
    <message>
        <source>Time runs to the right. A block names a first queen, and how many subtrees below her this worker took.</source>
        <translation>El tiempo va hacia la derecha. Un bloque indica una primera reina y cuántos de sus subárboles tomó ese hilo.</translation>
    </message>
    <message>
        <source>Full boards tested so far: %1</source>
        <translation>Tableros llenos probados: %1</translation>
    </message>
    <message>
        <source>No two queens attack</source>
        <translation>Ninguna reina ataca a otra</translation>
    </message>
    <message>
        <source>The board is full.
The next step tests every pair of queens.</source>
        <translation>El tablero está lleno.
El siguiente paso comprueba cada par de reinas.</translation>
    </message>
    <message>
        <source>%1 of %2 queens stand.
Conflicts go unseen until the board is full.</source>
        <translation>Hay %1 de %2 reinas.
Los conflictos no se ven hasta llenar el tablero.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>A 1 is an attacked square of the present row.
Each queen sets one bit in all three masks; then plus and minus shift, as diagonals do.</source>
        <translation>Un 1 es una casilla atacada de la fila actual.
Cada reina activa un bit en las tres máscaras; luego plus y minus se desplazan, como las diagonales.</translation>
    </message>
    <message>
        <source>Every bit of cols is set: the board is full.</source>
        <translation>Todos los bits de cols están activos: el tablero está lleno.</translation>
    </message>
    <message>
        <source>| bit</source>
        <translation>| bit</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>queda</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>col</source>
        <translation>col.</translation>
    </message>
    <message>
        <source>Every line has its queen.</source>
        <translation>Cada línea tiene su reina.</translation>
    </message>
    <message>
        <source>this board</source>
        <translation>este tablero</translation>
    </message>
    <message>
        <source>%1: earlier</source>
        <translation>%1: va antes</translation>
    </message>
    <message>
        <source>Every ring has been tried</source>
        <translation>Se han probado todos los anillos</translation>
    </message>
    <message numerus="yes">
        <source>This solution stands (only for itself|for %n boards)</source>
        <translation>
            <numerusform>Esta solución solo vale por sí misma</numerusform>
            <numerusform>Esta solución vale por %n tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>Filling ring %1 of %2</source>
        <translation>Llenando el anillo %1 de %2</translation>
    </message>
    <message>
        <source>Ring %1 is finished</source>
        <translation>El anillo %1 está terminado</translation>
    </message>
    <message>
        <source>Filling row by row</source>
        <translation>Llenando fila a fila</translation>
    </message>
    <message>
        <source>No symmetry is left to break</source>
        <translation>No queda simetría por romper</translation>
    </message>
    <message>
        <source>Still unbroken: all eight symmetries</source>
        <translation>Sin romper: las ocho simetrías</translation>
    </message>
    <message>
        <source>Still unbroken: the quarter turn</source>
        <translation>Sin romper: el cuarto de vuelta</translation>
    </message>
    <message>
        <source>Still unbroken: the half turn</source>
        <translation>Sin romper: la media vuelta</translation>
    </message>
    <message>
        <source>Still unbroken: mirror symmetry</source>
        <translation>Sin romper: la simetría de espejo</translation>
    </message>
    <message>
        <source>No search can start while given queens attack each other.</source>
        <translation>No se puede buscar mientras haya reinas fijas que se atacan.</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>tal cual</translation>
    </message>
    <message>
        <source>90° right</source>
        <translation>90° der.</translation>
    </message>
    <message>
        <source>180°</source>
        <translation>180°</translation>
    </message>
    <message>
        <source>90° left</source>
        <translation>90° izq.</translation>
    </message>
    <message>
        <source>left–right</source>
        <translation>izq.–der.</translation>
    </message>
    <message>
        <source>top–bottom</source>
        <translation>arriba–abajo</translation>
    </message>
    <message>
        <source>diagonal \</source>
        <translation>diagonal \</translation>
    </message>
    <message>
        <source>diagonal /</source>
        <translation>diagonal /</translation>
    </message>
    <message numerus="yes">
        <source>… %n outer call(s)</source>
        <translation>
            <numerusform>… %n llamada externa</numerusform>
            <numerusform>… %n llamadas externas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows %L1–%L2, columns %L3–%L4</source>
        <translation>Filas %L1–%L2, columnas %L3–%L4</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>movimientos</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resuelto</translation>
    </message>
    <message>
        <source>local minimum</source>
        <translation>mínimo local</translation>
    </message>
    <message>
        <source>plateau</source>
        <translation>meseta</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>se rindió</translation>
    </message>
    <message>
        <source>temperature %1</source>
        <translation>temperatura %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Solve it by hand</source>
        <translation>Resuélvelo a mano</translation>
    </message>
    <message>
        <source>with the mouse</source>
        <translation>con el ratón</translation>
    </message>
    <message>
        <source>with the keyboard</source>
        <translation>con el teclado</translation>
    </message>
    <message>
        <source>Place or remove</source>
        <translation>Poner o quitar</translation>
    </message>
    <message>
        <source>click</source>
        <translation>clic</translation>
    </message>
    <message>
        <source>arrows, then %1</source>
        <translation>flechas, luego %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>arrastrar</translation>
    </message>
    <message>
        <source>%1 and an arrow</source>
        <translation>%1 y una flecha</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Ejercicio %1</translation>
    </message>
    <message>
        <source>Click the square or the queen, or use the arrows and %1.</source>
        <translation>Haz clic en la casilla o en la reina, o usa las flechas y %1.</translation>
    </message>
    <message>
        <source>Exercises use a plain board of %1 to %2 queens.</source>
        <translation>Los ejercicios usan un tablero vacío de %1 a %2 reinas.</translation>
    </message>
    <message>
        <source>Queens placed</source>
        <translation>Reinas colocadas</translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation>pasos %1 a %2</translation>
    </message>
    <message>
        <source>first mistake</source>
        <translation>primer error</translation>
    </message>
    <message>
        <source>Put a cross on every empty square that a queen attacks, along her row, her column or a diagonal.</source>
        <translation>Pon una cruz en cada casilla vacía atacada por una reina, por su fila, su columna o una diagonal.</translation>
    </message>
    <message>
        <source>How many squares are still safe?</source>
        <translation>¿Cuántas casillas siguen siendo seguras?</translation>
    </message>
    <message>
        <source>The search is at its start.</source>
        <translation>La búsqueda está en su principio.</translation>
    </message>
    <message>
        <source>It has just placed the queen on row %1, column %2.</source>
        <translation>Acaba de colocar la reina de la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>It has just taken back a queen from row %1, column %2.</source>
        <translation>Acaba de retirar una reina de la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>Backtracking fills rows from the top, and tries columns from the left. %1 Write down its next moves.</source>
        <translation>La vuelta atrás llena las filas desde arriba y prueba las columnas desde la izquierda. %1 Escribe sus siguientes jugadas.</translation>
    </message>
    <message>
        <source>Place or take back?</source>
        <translation>¿Colocar o retirar?</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>place</source>
        <translation>colocar</translation>
    </message>
    <message>
        <source>take back</source>
        <translation>retirar</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Is at column</source>
        <translation>Está en la columna</translation>
    </message>
    <message>
        <source>Columns still to try</source>
        <translation>Columnas por probar</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>aún ninguna</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Each circle is a queen that backtracking places from this board on. Write her column in it, from left to right. Tick every solution.</source>
        <translation>Cada círculo es una reina que la vuelta atrás coloca a partir de este tablero. Escribe en él su columna, de izquierda a derecha. Marca cada solución.</translation>
    </message>
    <message>
        <source>Add the missing queens, so that none attacks another. There is just one way. Start with the row that has the fewest safe squares.</source>
        <translation>Añade las reinas que faltan, sin que ninguna ataque a otra. Solo hay una forma. Empieza por la fila con menos casillas seguras.</translation>
    </message>
    <message>
        <source>Each row’s column:</source>
        <translation>Columna de cada fila:</translation>
    </message>
    <message>
        <source>A solution’s family is its rotations and reflections. Tick each board below that is in the family of this one.</source>
        <translation>La familia de una solución son sus giros y reflejos. Marca cada tablero de abajo que sea de la familia de este.</translation>
    </message>
    <message>
        <source>In the family:</source>
        <translation>De la familia:</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Framed queens never move, and hatched squares are not used.</source>
        <translation>Las reinas enmarcadas nunca se mueven, y las casillas rayadas no se usan.</translation>
    </message>
    <message numerus="yes">
        <source>Backtracking with %n queen(s)</source>
        <translation>
            <numerusform>Vuelta atrás con %n reina</numerusform>
            <numerusform>Vuelta atrás con %n reinas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: respuestas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Queenscope worksheet, seed %1</source>
        <translation>Hoja de ejercicios de Queenscope, semilla %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Mark the attacked squares</source>
        <translation>Marca las casillas atacadas</translation>
    </message>
    <message>
        <source>Continue the search</source>
        <translation>Continúa la búsqueda</translation>
    </message>
    <message>
        <source>Write down the call stack</source>
        <translation>Escribe la pila de llamadas</translation>
    </message>
    <message>
        <source>Fill in the tree</source>
        <translation>Rellena el árbol</translation>
    </message>
    <message>
        <source>Complete the board</source>
        <translation>Completa el tablero</translation>
    </message>
    <message>
        <source>Pick the family</source>
        <translation>Elige la familia</translation>
    </message>
    <message>
        <source>No call is waiting.</source>
        <translation>Ninguna llamada espera.</translation>
    </message>
    <message>
        <source>row %1 blames</source>
        <translation>la fila %1 culpa a</translation>
    </message>
    <message>
        <source>not counted yet: drag here to go on</source>
        <translation>aún sin contar: arrastra aquí para seguir</translation>
    </message>
    <message>
        <source>no spoilers</source>
        <translation>sin pistas</translation>
    </message>
    <message>
        <source>col %1</source>
        <translation>col. %1</translation>
    </message>
    <message>
        <source>queen %1</source>
        <translation>reina %1</translation>
    </message>
    <message>
        <source>still to try</source>
        <translation>por probar</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazada</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>soluciones</translation>
    </message>
    <message>
        <source>finished, with its nodes</source>
        <translation>terminado, con sus nodos</translation>
    </message>
    <message>
        <source>Chain of continuations</source>
        <translation>Cadena de continuaciones</translation>
    </message>
    <message>
        <source>Every call has returned.</source>
        <translation>Todas las llamadas han retornado.</translation>
    </message>
    <message>
        <source>Its family</source>
        <translation>Su familia</translation>
    </message>
    <message>
        <source>Too large by now to show whole, so this is the present path.</source>
        <translation>Ya no cabe entero, así que este es el camino actual.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a noun</comment>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>On a board of eight, queens stand in columns %1 and %2. Three tasks go on from there at once, with columns %3, %4 and %5. An outline is one allocation.</source>
        <translation>En un tablero de ocho, hay reinas en las columnas %1 y %2. Tres tareas siguen desde ahí a la vez, con las columnas %3, %4 y %5. Cada contorno es una reserva de memoria.</translation>
    </message>
    <message numerus="yes">
        <source>The search of slide(s) %1 was stopped after %2 seconds, and is drawn as far as it had come.</source>
        <translation>
            <numerusform>La búsqueda de la diapositiva %1 se detuvo tras %2 segundos, y se dibuja hasta donde llegó.</numerusform>
            <numerusform>La búsqueda de las diapositivas %1 se detuvo tras %2 segundos, y se dibuja hasta donde llegó.</numerusform>
        </translation>
    </message>
    <message>
        <source>Incomplete: the search ran out of time.</source>
        <translation>Incompleto: a la búsqueda se le acabó el tiempo.</translation>
    </message>
    <message>
        <source>New starts an exercise of %1 queens.</source>
        <translation>Nuevo empieza un ejercicio de %1 reinas.</translation>
    </message>
    <message>
        <source>The search began with solve(%3). Each call tries every column of its row from the left, safe or not. A queen has just gone on row %1, column %2, and the next call has begun. List the calls on the stack, the oldest first.</source>
        <translation>La búsqueda empezó con solve(%3). Cada llamada prueba todas las columnas de su fila desde la izquierda, sean seguras o no. Una reina acaba de ir a la fila %1, columna %2, y ha empezado la siguiente llamada. Escribe las llamadas de la pila, de la más antigua a la más reciente.</translation>
    </message>
    <message>
        <source>It prints nothing.</source>
        <translation>No imprime nada.</translation>
    </message>
    <message>
        <source>It prints more than the limit. This is the start.</source>
        <translation>Imprime más que el límite. Este es el principio.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Going through every solution…</source>
        <translation>Recorriendo todas las soluciones…</translation>
    </message>
    <message>
        <source>The heat map needs every solution, and counting them would take about %1.</source>
        <translation>El mapa de calor necesita todas las soluciones, y contarlas llevaría cerca de %1.</translation>
    </message>
    <message>
        <source>The heat map needs every solution, and their count was stopped.</source>
        <translation>El mapa de calor necesita todas las soluciones, y se detuvo su recuento.</translation>
    </message>
    <message>
        <source>In how many of the %1 solutions each square holds a queen</source>
        <translation>En cuántas de las %1 soluciones hay una reina en cada casilla</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Editing the problem</source>
        <translation>Editando el problema</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Vista previa: %1</translation>
    </message>
    <message>
        <source>Pseudo-code: %1 needs a plain board, in ascending order.</source>
        <translation>Pseudocódigo: %1 necesita un tablero vacío, en orden ascendente.</translation>
    </message>
    <message>
        <source>%1: there is no %2 for this one.</source>
        <translation>%1: para esta no hay %2.</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> de %1</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>squares tested</source>
        <translation>casillas probadas</translation>
    </message>
    <message>
        <source>placements so far</source>
        <translation>colocaciones</translation>
    </message>
    <message>
        <source>backtracks</source>
        <translation>retrocesos</translation>
    </message>
    <message>
        <source>families</source>
        <translation>familias</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>paso %1 de %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>clic derecho</translation>
    </message>
    <message>
        <source>Play stops here</source>
        <translation>Aquí se detiene</translation>
    </message>
    <message>
        <source>Click to stop here</source>
        <translation>Clic para parar aquí</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>Lo que guarda</translation>
    </message>
    <message>
        <source>Nothing but its arguments.</source>
        <translation>Solo sus argumentos.</translation>
    </message>
    <message>
        <source>It was not run.</source>
        <translation>No se ejecutó.</translation>
    </message>
    <message>
        <source>What it prints:</source>
        <translation>Lo que imprime:</translation>
    </message>
    <message>
        <source>Step through any recursive program</source>
        <translation>Recorre cualquier programa recursivo</translation>
    </message>
    <message>
        <source>Drop a file of Python, Java, C or C++ here, just as it is. It runs only when you press Run.
That is no sandbox, so run only programs that you trust.</source>
        <translation>Suelta aquí un archivo de Python, Java, C o C++, tal como está. Solo se ejecuta al pulsar Ejecutar.
No está aislado, así que ejecuta solo programas de confianza.</translation>
    </message>
    <message>
        <source>For N-Queens in any other language, print “N = 8” first, “place 1 3” before the recursive call and “remove 1 3” after it.
Then paste or drop what it prints.</source>
        <translation>Para las N reinas en otro lenguaje, imprime primero «N = 8», «place 1 3» antes de la llamada recursiva y «remove 1 3» después.
Luego pega o suelta lo que imprima.</translation>
    </message>
    <message>
        <source>Drop your course site’s download here</source>
        <translation>Suelte aquí la descarga del campus virtual</translation>
    </message>
    <message>
        <source>The ZIP from Moodle, Canvas or Gradescope, as it came. A folder will do too, or one program’s output.</source>
        <translation>El ZIP de Moodle, Canvas o Gradescope, tal como llegó. También sirve una carpeta, o la salida de un programa.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>El archivo</translation>
    </message>
    <message>
        <source>There is nothing that can be shown here.</source>
        <translation>No hay nada que se pueda mostrar aquí.</translation>
    </message>
    <message>
        <source>with full marks</source>
        <translation>con la nota máxima</translation>
    </message>
    <message>
        <source>for you to look at</source>
        <translation>por revisar</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake has been found.</source>
        <translation>No se ha encontrado ningún error.</translation>
    </message>
    <message>
        <source>Mark: %1 of 100</source>
        <translation>Nota: %1 sobre 100</translation>
    </message>
    <message>
        <source>there are no students</source>
        <translation>no hay estudiantes</translation>
    </message>
    <message>
        <source>a handout is a PDF, so its name must end in .pdf</source>
        <translation>un documento para repartir es un PDF, así que su nombre debe acabar en .pdf</translation>
    </message>
    <message>
        <source>the folder has a file %1 that Queenscope did not write</source>
        <translation>la carpeta tiene un archivo %1 que no ha escrito Queenscope</translation>
    </message>
    <message>
        <source>there are no lessons</source>
        <translation>no hay lecciones</translation>
    </message>
    <message>
        <source>another page has its name</source>
        <translation>otra página tiene su nombre</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Rows and columns count from %1.</source>
        <translation>Las filas y las columnas se cuentan desde %1.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Bien!</translation>
    </message>
    <message>
        <source>Tap the square, or the queen.</source>
        <translation>Toque la casilla o la reina.</translation>
    </message>
    <message>
        <source>You had %1 of %2 right first time.</source>
        <translation>Ha acertado %1 de %2 a la primera.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Cost: attacking pairs</source>
        <translation>Coste: pares que se atacan</translation>
    </message>
    <message>
        <source>A thousand random starts</source>
        <translation>Mil inicios al azar</translation>
    </message>
    <message>
        <source>below full marks</source>
        <translation>sin la nota máxima</translation>
    </message>
    <message>
        <source>All attacked, and 1 in %L1 of the rest</source>
        <translation>Las atacadas, y 1 de cada %L1 del resto</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n queen(s)</source>
        <translation>
            <numerusform>%1 de %n reina</numerusform>
            <numerusform>%1 de %n reinas</numerusform>
        </translation>
    </message>
    <message>
        <source>No two queens share a row, a column or a diagonal.</source>
        <translation>Ningún par de reinas comparte fila, columna ni diagonal.</translation>
    </message>
    <message>
        <source>Place the queens so that none attacks another.</source>
        <translation>Coloca las reinas sin que ninguna ataque a otra.</translation>
    </message>
    <message>
        <source>No queen attacks another so far.</source>
        <translation>De momento ninguna reina ataca a otra.</translation>
    </message>
    <message>
        <source>Every queen is on the board, so move one.</source>
        <translation>Todas las reinas están en el tablero, así que mueve una.</translation>
    </message>
    <message>
        <source>This problem has no solution, wherever the queens go.</source>
        <translation>Este problema no tiene solución, vayan donde vayan las reinas.</translation>
    </message>
    <message>
        <source>No: this board cannot be completed. Looking for the queen to blame…</source>
        <translation>No: este tablero no se puede completar. Buscando a la reina culpable…</translation>
    </message>
    <message>
        <source>No: this board cannot be completed.</source>
        <translation>No: este tablero no se puede completar.</translation>
    </message>
    <message>
        <source>Your %1 queen, on %2, is the earliest after which no completion was left.</source>
        <translation>Tu %1 reina, en %2, es la primera tras la cual ya no se podía completar.</translation>
    </message>
    <message>
        <source>Move her.</source>
        <translation>Muévela.</translation>
    </message>
    <message>
        <source>Stuck? Ask one of these.</source>
        <translation>¿No sabes seguir? Pregunta.</translation>
    </message>
    <message>
        <source>Searching… %1 stops.</source>
        <translation>Buscando… %1 detiene.</translation>
    </message>
    <message>
        <source>The board is complete already.</source>
        <translation>El tablero ya está completo.</translation>
    </message>
    <message>
        <source>Try %1. No row has fewer open squares, and this one leads to a solution.</source>
        <translation>Prueba %1. Ninguna fila tiene menos casillas libres, y esta lleva a una solución.</translation>
    </message>
    <message>
        <source>Nothing has gone wrong: this board can still be completed.</source>
        <translation>Nada ha ido mal: este tablero aún se puede completar.</translation>
    </message>
    <message numerus="yes">
        <source>Yes: it can be completed in (just %1 way|%1 ways).</source>
        <translation>
            <numerusform>Sí: se puede completar de solo %1 forma.</numerusform>
            <numerusform>Sí: se puede completar de %1 formas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, it can be completed. Counting the ways: %1%. %2 stops.</source>
        <translation>Sí, se puede completar. Contando las formas: %1 %. %2 detiene.</translation>
    </message>
    <message>
        <source>Yes, it can be completed. The ways were not counted.</source>
        <translation>Sí, se puede completar. No se contaron las formas.</translation>
    </message>
    <message>
        <source>All %1 moves shown</source>
        <translation>Las %1 jugadas, mostradas</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Puntos: %1 de %2</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Bien!</translation>
    </message>
    <message>
        <source>You had %1 of %2 moves right first time.</source>
        <translation>Acertaste %1 de %2 jugadas a la primera.</translation>
    </message>
</context>
<context>
    <name>ProgramScreen</name>
    <message>
        <source>P&amp;rogram</source>
        <translation>&amp;Programa</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;Close the Program</source>
        <translation>&amp;Cerrar el programa</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Famous Bugs</source>
        <translation>Errores &amp;famosos</translation>
    </message>
    <message>
        <source>Find the bug: puzzle %1</source>
        <translation>Encuentra el error: reto %1</translation>
    </message>
    <message>
        <source>Run again, with another variable as the board</source>
        <translation>Ejecutar de nuevo, con otra variable como tablero</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Tablero: %1</translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>Ár&amp;bol</translation>
    </message>
    <message>
        <source>O&amp;utput</source>
        <translation>&amp;Salida</translation>
    </message>
    <message>
        <source>First &amp;Mistake</source>
        <translation>Primer &amp;error</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>Primer error</translation>
    </message>
    <message>
        <source>Timeline: Zoom &amp;In</source>
        <translation>&amp;Cronología: acercar</translation>
    </message>
    <message>
        <source>&amp;Timeline: Zoom Out</source>
        <translation>Cr&amp;onología: alejar</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Run &amp;With…</source>
        <translation>Ejecutar co&amp;n…</translation>
    </message>
    <message>
        <source>Run with…</source>
        <translation>Ejecutar con…</translation>
    </message>
    <message>
        <source>E&amp;dit the Code</source>
        <translation>E&amp;ditar el código</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Sa&amp;ve the Program</source>
        <translation>&amp;Guardar el programa</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard the Edi&amp;ts…</source>
        <translation>Descar&amp;tar los cambios…</translation>
    </message>
    <message>
        <source>Discard your edits?</source>
        <translation>¿Descartar tus cambios?</translation>
    </message>
    <message>
        <source>The code goes back to what is saved.</source>
        <translation>El código vuelve a lo que está guardado.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Go to the Next Remark</source>
        <translation>Ir a la siguiente observación</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>As&amp;k the Class</source>
        <translation>Preguntar a &amp;la clase</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Type an Answer…</source>
        <translation>Escribir una respuesta…</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Responder…</translation>
    </message>
    <message>
        <source>Reveal the Next Step</source>
        <translation>Revelar el siguiente paso</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The call to run, for a file that only defines functions</source>
        <translation>La llamada que se ejecuta, si el archivo solo define funciones</translation>
    </message>
    <message>
        <source>What to type when it asks, an answer on each line</source>
        <translation>Qué escribir cuando pregunte, una respuesta por línea</translation>
    </message>
    <message>
        <source>Run with</source>
        <translation>Ejecutar con</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Not that. Look at the code again, or cancel and press Reveal.</source>
        <translation>No es eso. Mira otra vez el código, o cancela y pulsa Revelar.</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Guardar el programa</translation>
    </message>
    <message>
        <source>Programs (*.%1)</source>
        <translation>Programas (*.%1)</translation>
    </message>
    <message>
        <source>The file has changed on disk since you began to edit it here.</source>
        <translation>El archivo ha cambiado en el disco desde que empezaste a editarlo aquí.</translation>
    </message>
    <message>
        <source>Replacing it loses those changes.</source>
        <translation>Si lo reemplazas se pierden esos cambios.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>R&amp;eemplazar</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>Eje&amp;mplos</translation>
    </message>
    <message>
        <source>Find the &amp;Bug</source>
        <translation>&amp;Encuentra el error</translation>
    </message>
    <message>
        <source>Programs to watch, which need no tools</source>
        <translation>Programas para ver, que no necesitan herramientas</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Read the B&amp;oard From</source>
        <translation>Leer el ta&amp;blero de</translation>
    </message>
    <message>
        <source>&amp;Everything</source>
        <translation>T&amp;odo</translation>
    </message>
    <message>
        <source>Set or Clear a Breakpoint</source>
        <translation>Poner o quitar un punto de interrupción</translation>
    </message>
    <message>
        <source>Finish this call</source>
        <translation>Terminar la llamada</translation>
    </message>
    <message>
        <source>Step &amp;Over This Call</source>
        <translation>Saltar esta lla&amp;mada</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Slide text</source>
        <translation>Texto de la diapositiva</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Note or question, which the class sees</source>
        <translation>Nota o &amp;pregunta, que ve la clase</translation>
    </message>
    <message>
        <source>&amp;Answer, which is shown last</source>
        <translation>&amp;Respuesta, que se muestra al final</translation>
    </message>
    <message>
        <source>&amp;Speaker’s note, for your own screen</source>
        <translation>&amp;Nota del ponente, para tu pantalla</translation>
    </message>
    <message>
        <source>Te&amp;xt only, with no board or chart</source>
        <translation>&amp;Solo texto, sin tablero ni gráfica</translation>
    </message>
    <message>
        <source>Find on page</source>
        <translation>Buscar en la página</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Buscar en esta página</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>No está en esta página</translation>
    </message>
    <message>
        <source>Queenscope manual</source>
        <translation>Manual de Queenscope (en inglés)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>Choose the exercises. Their answers go to a file of their own.</source>
        <translation>Elige los ejercicios. Sus respuestas van en un archivo aparte.</translation>
    </message>
    <message>
        <source>The same seed gives the same sheet, and another a new one.</source>
        <translation>La misma semilla da la misma hoja, y otra da una nueva.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Choose one exercise at least.</source>
        <translation>Elige al menos un ejercicio.</translation>
    </message>
    <message>
        <source>The seed must be a whole number of up to 19 digits.</source>
        <translation>La semilla debe ser un número entero de hasta 19 cifras.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Choose Another Name</source>
        <translation>Elegir &amp;otro nombre</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>R&amp;eemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>No hay ninguna.</translation>
    </message>
    <message>
        <source>None has been numbered yet.</source>
        <translation>Aún no se ha numerado ninguna.</translation>
    </message>
    <message>
        <source>From %1 to the %2 found so far.</source>
        <translation>De %1 a las %2 halladas hasta ahora.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>From %1 on.</source>
        <translation>De %1 en adelante.</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>That is out of range. %1</source>
        <translation>Está fuera del intervalo. %1</translation>
    </message>
    <message>
        <source>That is not a whole number of up to 19 digits. %1</source>
        <translation>No es un número entero de hasta 19 cifras. %1</translation>
    </message>
    <message>
        <source>Write *emphasis*, **bold**, `code`, - lists and [links](https://example.org).</source>
        <translation>Escriba *énfasis*, **negrita**, `código`, - listas y [enlaces](https://example.org).</translation>
    </message>
    <message>
        <source>Read it as &amp;Markdown</source>
        <translation>Leerlo como &amp;Markdown</translation>
    </message>
</context>
<context>
    <name>QMenu</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy Board</source>
        <translation>&amp;Copiar el tablero</translation>
    </message>
    <message>
        <source>Copy Board &amp;As</source>
        <translation>Copiar el &amp;tablero como</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>C&amp;olumnas</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>C&amp;hess Squares</source>
        <translation>Casillas de &amp;ajedrez</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>&amp;FEN</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <translation>&amp;Pares</translation>
    </message>
    <message>
        <source>&amp;JSON</source>
        <translation>&amp;JSON</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Queenscope</source>
        <translation>Queenscope</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>The search does not try that square here.</source>
        <translation>La búsqueda no prueba esa casilla aquí.</translation>
    </message>
    <message>
        <source>Row %1 has its queen already. The search is filling %2.</source>
        <translation>La fila %1 ya tiene su reina. La búsqueda está llenando %2.</translation>
    </message>
    <message>
        <source>Not there: the search is filling %1.</source>
        <translation>Ahí no: la búsqueda está llenando %1.</translation>
    </message>
    <message>
        <source>That row has as few open squares as %1, but on a tie that one comes first.</source>
        <translation>Esa fila tiene tan pocas casillas libres como %1, pero en un empate aquella va primero.</translation>
    </message>
    <message numerus="yes">
        <source>That row has %n open square(s), but %1 has only %2.</source>
        <translation>
            <numerusform>Esa fila tiene %n casilla libre, pero %1 solo tiene %2.</numerusform>
            <numerusform>Esa fila tiene %n casillas libres, pero %1 solo tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>That square is blocked.</source>
        <translation>Esa casilla está bloqueada.</translation>
    </message>
    <message>
        <source>That queen is given, so she never moves.</source>
        <translation>Esa reina es fija, así que nunca se mueve.</translation>
    </message>
    <message>
        <source>That queen stays for now: only the last one placed can be taken back.</source>
        <translation>Esa reina se queda por ahora: solo se puede retirar la última colocada.</translation>
    </message>
    <message>
        <source>Not yet: %1 still has a square to try.</source>
        <translation>Aún no: a %1 le queda una casilla por probar.</translation>
    </message>
    <message>
        <source>Not yet: there is still a square to try.</source>
        <translation>Aún no: queda una casilla por probar.</translation>
    </message>
    <message>
        <source>Row %1 has its queen already.</source>
        <translation>La fila %1 ya tiene su reina.</translation>
    </message>
    <message>
        <source>That square shares %1 with row %2.</source>
        <translation>Esa casilla comparte %1 con la fila %2.</translation>
    </message>
    <message>
        <source>That one is free, but %1 has no open square left, so nothing more is placed.</source>
        <translation>Esa está libre, pero a %1 no le quedan casillas libres, así que no se coloca nada más.</translation>
    </message>
    <message>
        <source>Nothing more is placed on this board.</source>
        <translation>En este tablero no se coloca nada más.</translation>
    </message>
    <message>
        <source>That square has been tried already, with all that follows from it.</source>
        <translation>Esa casilla ya se probó, con todo lo que sigue de ella.</translation>
    </message>
    <message>
        <source>That one is free, but %1 is tried first.</source>
        <translation>Esa está libre, pero antes se prueba %1.</translation>
    </message>
    <message>
        <source>The queen on %1 was taken back.</source>
        <translation>Se retiró la reina de %1.</translation>
    </message>
    <message>
        <source>A queen went on %1: a solution.</source>
        <translation>Una reina fue a %1: una solución.</translation>
    </message>
    <message>
        <source>A queen went on %1.</source>
        <translation>Una reina fue a %1.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Where does the next queen go, or which is taken back?</source>
        <translation>¿Adónde va la siguiente reina, o cuál se retira?</translation>
    </message>
    <message>
        <source>No move is left: the search is over.</source>
        <translation>No quedan jugadas: la búsqueda ha terminado.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Bien!</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>it is neither Moodle&apos;s grading worksheet, with rows such as Participant 17, nor Canvas&apos;s gradebook, with a column ID</source>
        <translation>no es la hoja de calificaciones de Moodle, con filas como Participante 17, ni el libro de Canvas, con una columna ID</translation>
    </message>
    <message>
        <source>it has no grade with a maximum beside it; the assignment must be graded in points, not on a scale</source>
        <translation>no tiene una calificación con su máximo al lado; la tarea debe calificarse con puntos, no con una escala</translation>
    </message>
    <message>
        <source>it has no column for an assignment, such as Queens (77)</source>
        <translation>no tiene ninguna columna de tarea, como Reinas (77)</translation>
    </message>
    <message>
        <source>name one of its columns for the marks: %1</source>
        <translation>indique una de sus columnas para las notas: %1</translation>
    </message>
    <message>
        <source>it gives no points possible for %1</source>
        <translation>no indica los puntos posibles de %1</translation>
    </message>
    <message>
        <source>none of the students is in it, so it may be of another assignment or site</source>
        <translation>no contiene a ninguno de los estudiantes; puede ser de otra tarea o de otro campus</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mark(s) went into %1, out of %2.</source>
        <translation>
            <numerusform>Se ha puesto %Ln nota en %1, sobre %2.</numerusform>
            <numerusform>Se han puesto %Ln notas en %1, sobre %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not filled in, since a person must look: %1.</source>
        <translation>Sin rellenar, porque debe revisarlo una persona: %1.</translation>
    </message>
    <message>
        <source>In the sheet, but not in the download: %1.</source>
        <translation>En la hoja, pero no en la descarga: %1.</translation>
    </message>
    <message>
        <source>In the download, but not in the sheet: %1.</source>
        <translation>En la descarga, pero no en la hoja: %1.</translation>
    </message>
    <message>
        <source>Left as it was, since the cell holds a word such as EX: %1.</source>
        <translation>Sin cambiar, porque la celda tiene una palabra como EX: %1.</translation>
    </message>
    <message>
        <source>An earlier mark was replaced: %1.</source>
        <translation>Se ha sustituido una nota anterior: %1.</translation>
    </message>
    <message>
        <source>Your comments are not in the sheet. They go with the feedback pages.</source>
        <translation>Sus comentarios no están en la hoja. Van en las páginas de comentarios.</translation>
    </message>
</context>
<context>
    <name>SlideList</name>
    <message>
        <source>Drag a slide to move it, or right-click it for more. The up and down arrows choose one.</source>
        <translation>Arrastra una diapositiva para moverla, o haz clic derecho para más opciones. Las flechas arriba y abajo eligen una.</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Fuera de alcance</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
</context>
<context>
    <name>SolutionPanel</name>
    <message>
        <source>Click to give a queen, right-click to block</source>
        <translation>Clic: fijar una reina; clic derecho: bloquear</translation>
    </message>
    <message>
        <source>Copy the board as text</source>
        <translation>Copiar el tablero como texto</translation>
    </message>
    <message>
        <source>Copy as</source>
        <translation>Copiar como</translation>
    </message>
</context>
<context>
    <name>SolutionWords</name>
    <message>
        <source>About %1 solutions in all, by estimate</source>
        <translation>Unas %1 soluciones en total, según una estimación</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Al menos %1</translation>
    </message>
    <message>
        <source>No solutions</source>
        <translation>No hay soluciones</translation>
    </message>
    <message numerus="yes">
        <source>%1 (solution fits|solutions fit, each a family of its own)</source>
        <translation>
            <numerusform>Encaja %1 solución</numerusform>
            <numerusform>Encajan %1 soluciones, cada una su propia familia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 famil(y|ies) of %2</source>
        <translation>
            <numerusform>%1 familia de %2</numerusform>
            <numerusform>%1 familias de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 en %2: %3</translation>
    </message>
    <message>
        <source>One per family</source>
        <translation>Una por familia</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>Todas las soluciones</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
    <message>
        <source>Every symmetry</source>
        <translation>Todas las simetrías</translation>
    </message>
    <message>
        <source>%1, one per family</source>
        <translation>%1, una por familia</translation>
    </message>
    <message>
        <source>found at random, so they have no numbers</source>
        <translation>halladas al azar, así que no tienen número</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 de %3</translation>
    </message>
    <message>
        <source>%1–%2 of %3 found so far</source>
        <translation>%1–%2 de %3 halladas por ahora</translation>
    </message>
    <message>
        <source>counting, %1%</source>
        <translation>contando, %1 %</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Solución %1</translation>
    </message>
    <message>
        <source>A solution with no number</source>
        <translation>Una solución sin número</translation>
    </message>
    <message>
        <source>Two queens have no solution: on a 2×2 board, a queen attacks all three other squares.</source>
        <translation>Dos reinas no tienen solución: en un tablero de 2×2, una reina ataca las otras tres casillas.</translation>
    </message>
    <message>
        <source>Three queens have no solution. A queen in the centre attacks every square. Anywhere else she leaves just two squares, and those two attack each other.</source>
        <translation>Tres reinas no tienen solución. Una reina en el centro ataca todas las casillas. En cualquier otro sitio deja solo dos casillas, y esas dos se atacan entre sí.</translation>
    </message>
    <message>
        <source>No solution fits these given queens and blocked squares. Click one again to take it away, or press %1.</source>
        <translation>Ninguna solución respeta estas reinas fijas y casillas bloqueadas. Haz clic de nuevo en una para quitarla, o pulsa %1.</translation>
    </message>
    <message>
        <source>The given queens on %1 and %2 attack each other along %3. Click one to take her off.</source>
        <translation>Las reinas fijas de %1 y %2 se atacan por %3. Haz clic en una para quitarla.</translation>
    </message>
    <message>
        <source>No solution is of this kind.</source>
        <translation>Ninguna solución es de este tipo.</translation>
    </message>
    <message>
        <source>None found so far. At random goes on looking.</source>
        <translation>Ninguna por ahora. Al azar sigue buscando.</translation>
    </message>
    <message>
        <source>Looking for solutions…</source>
        <translation>Buscando soluciones…</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>El problema</translation>
    </message>
    <message>
        <source>Turned, it no longer fits</source>
        <translation>Girada, ya no encaja</translation>
    </message>
    <message>
        <source>A solution, not yet numbered</source>
        <translation>Una solución, aún sin numerar</translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation>Solución %1 de %2</translation>
    </message>
    <message>
        <source>family %1</source>
        <translation>familia %1</translation>
    </message>
    <message>
        <source>No symmetry is left: every turn and reflection changes the board.</source>
        <translation>No queda simetría: todo giro y todo reflejo cambia el tablero.</translation>
    </message>
    <message>
        <source>Still unchanged by %1.</source>
        <translation>Sigue sin cambiar con %1.</translation>
    </message>
    <message>
        <source>It has no symmetry,
so its family has all 8 boards.</source>
        <translation>No tiene simetría, así que su familia tiene los 8 tableros.</translation>
    </message>
    <message>
        <source>It has no symmetry,
so it has 8 different rotations and reflections.</source>
        <translation>No tiene simetría, así que tiene 8 giros y reflejos distintos.</translation>
    </message>
    <message>
        <source>Unchanged by a half turn,
so its family has 4 boards, not 8.</source>
        <translation>No cambia con media vuelta, así que su familia tiene 4 tableros, no 8.</translation>
    </message>
    <message>
        <source>Unchanged by a half turn,
so it has 4 different rotations and reflections.</source>
        <translation>No cambia con media vuelta, así que tiene 4 giros y reflejos distintos.</translation>
    </message>
    <message>
        <source>Unchanged by a quarter turn,
so its family has 2 boards, not 8.</source>
        <translation>No cambia con un cuarto de vuelta, así que su familia tiene 2 tableros, no 8.</translation>
    </message>
    <message>
        <source>Unchanged by a quarter turn,
so it has 2 different rotations and reflections.</source>
        <translation>No cambia con un cuarto de vuelta, así que tiene 2 giros y reflejos distintos.</translation>
    </message>
    <message>
        <source>It has every symmetry,
so it is a family by itself.</source>
        <translation>Tiene todas las simetrías, así que es una familia por sí sola.</translation>
    </message>
    <message>
        <source>no fit</source>
        <translation>no encaja</translation>
    </message>
    <message>
        <source>half turn</source>
        <translation>½ vuelta</translation>
    </message>
    <message>
        <source>quarter turn</source>
        <translation>¼ de vuelta</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>no number</source>
        <translation>sin número</translation>
    </message>
    <message numerus="yes">
        <source>The outer (ring|%n rings) alone:</source>
        <translation>
            <numerusform>Solo el anillo exterior:</numerusform>
            <numerusform>Solo los %n anillos exteriores:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolverScreen</name>
    <message>
        <source>E&amp;xercise</source>
        <translation>E&amp;jercicio</translation>
    </message>
    <message>
        <source>&amp;Strategy</source>
        <translation>&amp;Estrategia</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>&amp;Reveal This Move</source>
        <translation>&amp;Revelar esta jugada</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Save the Result to &amp;Hand In…</source>
        <translation>&amp;Guardar el resultado para entregarlo…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Start &amp;Again</source>
        <translation>E&amp;mpezar de nuevo</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>&amp;New Exercise</source>
        <translation>Ejercicio &amp;nuevo</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Type a &amp;Code…</source>
        <translation>Escribir un &amp;código…</translation>
    </message>
    <message>
        <source>Type a code…</source>
        <translation>Código…</translation>
    </message>
    <message>
        <source>Exercise code</source>
        <translation>Código del ejercicio</translation>
    </message>
    <message>
        <source>Everyone who types the same code gets the same exercise.</source>
        <translation>Quien escriba el mismo código tendrá el mismo ejercicio.</translation>
    </message>
    <message>
        <source>Save the result to hand in</source>
        <translation>Guardar el resultado para entregarlo</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
    <message>
        <source>The result was not saved.</source>
        <translation>No se guardó el resultado.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>It goes into the result, for your teacher. You may leave it out.</source>
        <translation>Se incluye en el resultado, para su profesor. Puede dejarlo en blanco.</translation>
    </message>
</context>
<context>
    <name>SpeakerView</name>
    <message>
        <source>Speaker’s notes</source>
        <translation>Notas del ponente</translation>
    </message>
    <message>
        <source>Slide %1 of %2, with its answer</source>
        <translation>Diapositiva %1 de %2, con su respuesta</translation>
    </message>
    <message>
        <source>Speaker’s note</source>
        <translation>Nota del ponente</translation>
    </message>
    <message>
        <source>This slide has none.</source>
        <translation>Esta diapositiva no tiene.</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>Diapositiva siguiente</translation>
    </message>
    <message>
        <source>This slide is the last.</source>
        <translation>Esta diapositiva es la última.</translation>
    </message>
</context>
<context>
    <name>SpokenWords</name>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Columnas:</translation>
    </message>
    <message>
        <source>Diag+:</source>
        <translation>Diag+:</translation>
    </message>
    <message>
        <source>Diag−:</source>
        <translation>Diag−:</translation>
    </message>
    <message>
        <source>No conflict has been seen.</source>
        <translation>No se ha visto ningún conflicto.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>El tablero está lleno.</translation>
    </message>
    <message>
        <source>Set in %1: %2</source>
        <translation>Activos en %1: %2</translation>
    </message>
    <message>
        <source>Open in %1: %2</source>
        <translation>Libres en %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>A queen on %1 would rule out %n square(s).</source>
        <translation>
            <numerusform>Una reina en %1 descartaría %n casilla.</numerusform>
            <numerusform>Una reina en %1 descartaría %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 blames these rows: %2</source>
        <translation>La fila %1 culpa a estas filas: %2</translation>
    </message>
    <message>
        <source>given queen</source>
        <translation>reina fija</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>%1 along %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>%1: %2, not attacked</source>
        <translation>%1: %2, sin ataques</translation>
    </message>
    <message>
        <source>%1: %2, attacked from %3</source>
        <translation>%1: %2, atacada desde %3</translation>
    </message>
    <message>
        <source>The start of the search</source>
        <translation>El principio de la búsqueda</translation>
    </message>
    <message>
        <source>on the present path</source>
        <translation>en el camino actual</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminado</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazada</translation>
    </message>
    <message>
        <source>still to try</source>
        <translation>por probar</translation>
    </message>
    <message numerus="yes">
        <source>and %n more square(s)</source>
        <translation>
            <numerusform>y %n casilla más</numerusform>
            <numerusform>y %n casillas más</numerusform>
        </translation>
    </message>
    <message>
        <source>finished, with %1</source>
        <translation>terminado, con %1</translation>
    </message>
    <message>
        <source>%1: %2, at depth %3</source>
        <translation>%1: %2, en el nivel %3</translation>
    </message>
    <message>
        <source>Still unbroken: %1</source>
        <translation>Sin romper: %1</translation>
    </message>
</context>
<context>
    <name>StepActions</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Reprod&amp;ucir o pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>En&amp;d</source>
        <translation>&amp;Final</translation>
    </message>
    <message>
        <source>Step Over This &amp;Queen’s Subtree</source>
        <translation>Saltar el su&amp;bárbol de esta reina</translation>
    </message>
    <message>
        <source>Step O&amp;ut of This Call</source>
        <translation>Salir &amp;de esta llamada</translation>
    </message>
    <message>
        <source>Next Bac&amp;ktrack</source>
        <translation>Retroceso si&amp;guiente</translation>
    </message>
    <message>
        <source>Previous B&amp;acktrack</source>
        <translation>Re&amp;troceso anterior</translation>
    </message>
    <message>
        <source>&amp;Next Solution</source>
        <translation>&amp;Solución siguiente</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Otra solución</translation>
    </message>
    <message>
        <source>Pre&amp;vious Solution</source>
        <translation>Solució&amp;n anterior</translation>
    </message>
</context>
<context>
    <name>StrategyText</name>
    <message>
        <source>The jump from row %1 lands here: the queen on %2 is the latest to blame, so she must move.</source>
        <translation>El salto desde la fila %1 llega aquí: la reina de %2 es la última culpable, así que debe moverse.</translation>
    </message>
    <message>
        <source>Jump: row %1 fails whatever the queens do.</source>
        <translation>Salto: la fila %1 falla hagan lo que hagan las reinas.</translation>
    </message>
    <message numerus="yes">
        <source>Jump: row %1 blames only (row|rows) %2.</source>
        <translation>
            <numerusform>Salto: la fila %1 solo culpa a la fila %2.</numerusform>
            <numerusform>Salto: la fila %1 solo culpa a las filas %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moving the queen of row %1 cannot help, so she is taken back and her row is left.</source>
        <translation>Mover la reina de la fila %1 no sirve, así que se retira y se abandona su fila.</translation>
    </message>
    <message>
        <source>Backjumping</source>
        <translation>Salto atrás</translation>
    </message>
    <message>
        <source>It notes which queens are to blame for a dead end, and jumps back to the latest of them.</source>
        <translation>Anota qué reinas tienen la culpa de un callejón sin salida, y salta a la última de ellas.</translation>
    </message>
    <message>
        <source>Conflict sets</source>
        <translation>Conjuntos de conflicto</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Vuelta atrás</translation>
    </message>
    <message>
        <source>It tests each square of a row in turn, and goes back when a row has no safe one.</source>
        <translation>Prueba una a una las casillas de una fila, y retrocede cuando ninguna es segura.</translation>
    </message>
    <message>
        <source>Collision lists</source>
        <translation>Listas de colisiones</translation>
    </message>
    <message>
        <source>Rows are filled from the top, each with its leftmost safe square not yet tried. If there is none, the last queen is taken back.</source>
        <translation>Las filas se llenan desde arriba, cada una con su primera casilla segura por la izquierda aún sin probar. Si no hay, se retira la última reina.</translation>
    </message>
    <message numerus="yes">
        <source>The diagonal masks shift, and leave %n free bit(s) in row %1.</source>
        <translation>
            <numerusform>Las máscaras diagonales se desplazan, y dejan %n bit libre en la fila %1.</numerusform>
            <numerusform>Las máscaras diagonales se desplazan, y dejan %n bits libres en la fila %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bitboard</source>
        <translation>Máscaras</translation>
    </message>
    <message>
        <source>It reads each row’s open squares off three bit masks, and so never rejects one.</source>
        <translation>Lee las casillas libres de cada fila en tres máscaras de bits, así que nunca rechaza ninguna.</translation>
    </message>
    <message>
        <source>Bit masks</source>
        <translation>Máscaras de bits</translation>
    </message>
    <message>
        <source>The board is full, so now attacks are looked for.</source>
        <translation>El tablero está lleno, así que ahora se buscan ataques.</translation>
    </message>
    <message>
        <source>No attack is looked for until the board is full.</source>
        <translation>No se buscan ataques hasta llenar el tablero.</translation>
    </message>
    <message numerus="yes">
        <source>This board fails: it has %Ln attacking (pair,|pairs, such as) the queens on %1 and %2 (%3).</source>
        <translation>
            <numerusform>Este tablero falla: tiene %Ln par en conflicto, las reinas de %1 y %2 (%3).</numerusform>
            <numerusform>Este tablero falla: tiene %Ln pares en conflicto, como las reinas de %1 y %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Any squares</source>
        <translation>Casillas cualesquiera</translation>
    </message>
    <message>
        <source>It tries every choice of N squares, and tests only full boards.</source>
        <translation>Prueba cada elección de N casillas, y solo comprueba tableros llenos.</translation>
    </message>
    <message>
        <source>One per row</source>
        <translation>Una por fila</translation>
    </message>
    <message>
        <source>It tries every way to put one queen in each row, and tests only full boards.</source>
        <translation>Prueba cada forma de poner una reina por fila, y solo comprueba tableros llenos.</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutaciones</translation>
    </message>
    <message>
        <source>It gives each row a column of its own, and tests the diagonals only on full boards.</source>
        <translation>Da a cada fila su propia columna, y solo comprueba las diagonales en tableros llenos.</translation>
    </message>
    <message>
        <source>That finishes ring %1, which is now compared with its rotations and reflections.</source>
        <translation>Así termina el anillo %1, que ahora se compara con sus giros y reflejos.</translation>
    </message>
    <message>
        <source>Ring %1 sorts before all its rotations and reflections, and breaks the last symmetry.</source>
        <translation>El anillo %1 va antes que todos sus giros y reflejos, y rompe la última simetría.</translation>
    </message>
    <message>
        <source>No rotation or reflection of ring %1 sorts earlier. Still unbroken: %2.</source>
        <translation>Ningún giro ni reflejo del anillo %1 va antes. Sin romper: %2.</translation>
    </message>
    <message>
        <source>Ring %1 is given up: %2, the board sorts earlier, and that board stands for both.</source>
        <translation>Se abandona el anillo %1: %2, el tablero resultante es anterior en el orden, y ese tablero vale por los dos.</translation>
    </message>
    <message numerus="yes">
        <source>It stands for (%n board: itself|a family of %n boards).</source>
        <translation>
            <numerusform>Vale por %n tablero: ella misma.</numerusform>
            <numerusform>Vale por una familia de %n tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>It fills the board ring by ring, and finds just one solution of each family.</source>
        <translation>Llena el tablero anillo a anillo, y halla una sola solución de cada familia.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>She attacks the last open square of %1.</source>
        <translation>Ataca la última casilla libre de %1.</translation>
    </message>
    <message numerus="yes">
        <source>No row has run out, so %1 is next, with %n open square(s).</source>
        <translation>
            <numerusform>Ninguna fila se ha agotado, así que sigue %1, con %n casilla libre.</numerusform>
            <numerusform>Ninguna fila se ha agotado, así que sigue %1, con %n casillas libres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is next, as it has the fewest open squares: %2.</source>
        <translation>%1 es la siguiente, pues tiene menos casillas libres: %2.</translation>
    </message>
    <message>
        <source>%1 is next: the first of %2 with the fewest open squares, %3.</source>
        <translation>%1 es la siguiente: la primera de %2 con menos casillas libres, %3.</translation>
    </message>
    <message>
        <source>%1 has no open square left, so this board can never be completed.</source>
        <translation>%1 se queda sin casillas libres, así que este tablero nunca se podrá completar.</translation>
    </message>
    <message>
        <source>Row %1 has the fewest open squares, and of those column %2 rules out the fewest others: %3.</source>
        <translation>La fila %1 tiene menos casillas libres, y de ellas la columna %2 es la que menos descarta: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Revising strikes out %n more square(s), and leaves %1 with none.</source>
        <translation>
            <numerusform>La revisión tacha %n casilla más, y deja %1 sin ninguna.</numerusform>
            <numerusform>La revisión tacha %n casillas más, y deja %1 sin ninguna.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Revising strikes out %n more square(s), which would leave some row nothing.</source>
        <translation>
            <numerusform>La revisión tacha %n casilla más, que dejaría alguna fila sin nada.</numerusform>
            <numerusform>La revisión tacha %n casillas más, que dejarían alguna fila sin nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open squares left</source>
        <translation>Casillas libres</translation>
    </message>
    <message>
        <source>As soon as any empty row has no open square, or this row none left to try, the last queen is taken back.</source>
        <translation>En cuanto una fila vacía no tiene casillas libres, o a esta no le queda ninguna por probar, se retira la última reina.</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>Comprobación previa (FC)</translation>
    </message>
    <message>
        <source>It watches every empty row, and gives up as soon as one has no open square.</source>
        <translation>Vigila todas las filas vacías, y se rinde en cuanto una no tiene casillas libres.</translation>
    </message>
    <message>
        <source>Rows are filled from the top, each from the left.</source>
        <translation>Las filas se llenan desde arriba, cada una desde la izquierda.</translation>
    </message>
    <message>
        <source>Fewest first (MRV)</source>
        <translation>Menos valores (MRV)</translation>
    </message>
    <message>
        <source>It always fills the row that has the fewest open squares.</source>
        <translation>Siempre llena la fila que tiene menos casillas libres.</translation>
    </message>
    <message>
        <source>The row with the fewest open squares is filled next, the upper one on a tie, from the left.</source>
        <translation>Se llena la fila con menos casillas libres, la de arriba si hay empate, desde la izquierda.</translation>
    </message>
    <message>
        <source>Least constraining (LCV)</source>
        <translation>Menos restrictivo (LCV)</translation>
    </message>
    <message>
        <source>In the row with the fewest open squares, it first tries the one that rules out the fewest others.</source>
        <translation>En la fila con menos casillas libres, prueba primero la que descarta menos casillas.</translation>
    </message>
    <message>
        <source>Arc consistency (MAC)</source>
        <translation>Arcoconsistencia (MAC)</translation>
    </message>
    <message>
        <source>After each queen, it strikes out every square that would leave another row nothing.</source>
        <translation>Tras cada reina, tacha toda casilla que dejaría a otra fila sin nada.</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Dominios</translation>
    </message>
    <message>
        <source>Exact cover</source>
        <translation>Cobertura exacta</translation>
    </message>
    <message>
        <source>It always fills the row or column that has the fewest open squares.</source>
        <translation>Siempre llena la fila o la columna que tiene menos casillas libres.</translation>
    </message>
    <message>
        <source>Test only full boards</source>
        <translation>Comprobar solo tableros llenos</translation>
    </message>
    <message>
        <source>Test each queen</source>
        <translation>Comprobar cada reina</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Mirar hacia delante</translation>
    </message>
    <message>
        <source>Use symmetry</source>
        <translation>Usar la simetría</translation>
    </message>
</context>
<context>
    <name>Submission</name>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>a solution</source>
        <translation>una solución</translation>
    </message>
    <message numerus="yes">
        <source>%Ln queen(s) instead of %1.</source>
        <translation>
            <numerusform>%Ln reina en lugar de %1.</numerusform>
            <numerusform>%Ln reinas en lugar de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>no board of this family is listed</source>
        <translation>no aparece ningún tablero de esta familia</translation>
    </message>
    <message>
        <source>this solution is not listed</source>
        <translation>esta solución no aparece</translation>
    </message>
    <message>
        <source>the same solution as on line %1</source>
        <translation>la misma solución que en la línea %1</translation>
    </message>
    <message>
        <source>of the same family as on line %1</source>
        <translation>de la misma familia que en la línea %1</translation>
    </message>
    <message>
        <source>it was run with N = %1, and must be run again with the class&apos;s</source>
        <translation>se ejecutó con N = %1, y hay que ejecutarlo de nuevo con el de la clase</translation>
    </message>
    <message>
        <source>It solves N = %1, but the class&apos;s N is %2.</source>
        <translation>Resuelve N = %1, pero el N de la clase es %2.</translation>
    </message>
    <message>
        <source>it is a program, and not its output</source>
        <translation>es un programa, y no su salida</translation>
    </message>
    <message>
        <source>another file is the student&apos;s answer</source>
        <translation>la respuesta está en otro archivo</translation>
    </message>
    <message>
        <source>it is rich text (RTF); save it as plain text</source>
        <translation>es texto enriquecido (RTF); guárdalo como texto plano</translation>
    </message>
    <message>
        <source>it is a table of marks</source>
        <translation>es una tabla de notas</translation>
    </message>
    <message>
        <source>it is a web page with no text on it</source>
        <translation>es una página web sin texto</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Observar</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Practicar</translation>
    </message>
    <message>
        <source>&amp;Mark a class</source>
        <translation>&amp;Corregir una clase</translation>
    </message>
    <message>
        <source>&amp;Solve it by hand</source>
        <translation>&amp;Resuélvelo a mano</translation>
    </message>
    <message>
        <source>&amp;Be the solver</source>
        <translation>&amp;Sé el algoritmo</translation>
    </message>
    <message>
        <source>&amp;Your program</source>
        <translation>&amp;Tu programa</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>&amp;Soluciones</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>C&amp;lear Given and Blocked Squares</source>
        <translation>&amp;Quitar las casillas fijas y bloqueadas</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>WebFrames</name>
    <message>
        <source>It is the board that you began with: %1.</source>
        <translation>Es el tablero con el que empezó: %1.</translation>
    </message>
    <message>
        <source>It is another solution: %1.</source>
        <translation>Es otra solución: %1.</translation>
    </message>
    <message>
        <source>%1 Not %2. Look at the code, and try again.</source>
        <translation>%1 No es %2. Mira el código y vuelve a intentarlo.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>the file&apos;s name must end in .png, .svg, .pdf or .gif</source>
        <translation>el nombre del archivo debe acabar en .png, .svg, .pdf o .gif</translation>
    </message>
    <message>
        <source>write two steps, as in 0 to 31</source>
        <translation>escribe dos pasos, como en 0 a 31</translation>
    </message>
    <message>
        <source>Forgets to take a queen back</source>
        <translation>Olvida retirar una reina</translation>
    </message>
    <message>
        <source>Tests only one diagonal</source>
        <translation>Comprueba solo una diagonal</translation>
    </message>
    <message>
        <source>Never tries the last column</source>
        <translation>Nunca prueba la última columna</translation>
    </message>
    <message>
        <source>Returns after its first try</source>
        <translation>Retorna tras su primer intento</translation>
    </message>
    <message>
        <source>Looks past the edge of the board</source>
        <translation>Mira más allá del borde del tablero</translation>
    </message>
    <message>
        <source>Calls itself for the same row</source>
        <translation>Se llama a sí misma con la misma fila</translation>
    </message>
    <message>
        <source>it is larger than %1 MB, which is the limit</source>
        <translation>ocupa más de %1 MB, que es el límite</translation>
    </message>
    <message>
        <source>no scratch folder could be made: %1</source>
        <translation>no se pudo crear una carpeta temporal: %1</translation>
    </message>
    <message>
        <source>it would be larger than 10 MB, which is the limit</source>
        <translation>ocuparía más de 10 MB, que es el límite</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3</source>
        <translation>&quot;%1&quot; debe ser %2, no %3</translation>
    </message>
    <message>
        <source>there is no key %1; the keys are %2</source>
        <translation>no existe la clave %1; las claves son %2</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>a whole number from 0 and below 2⁶⁴ − 1, in quotes if it is very large</source>
        <translation>un número entero desde 0 y menor que 2⁶⁴ − 1, entre comillas si es muy grande</translation>
    </message>
    <message>
        <source>a list of squares, as in [[3, 5], &quot;d5&quot;]</source>
        <translation>una lista de casillas, como [[3, 5], &quot;d5&quot;]</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a size above 64 needs the view&apos;s &quot;method&quot; to be &quot;min-conflicts&quot;, and has no given or blocked squares</source>
        <translation>un tamaño mayor que 64 necesita que el &quot;method&quot; de la vista sea &quot;min-conflicts&quot;, y no admite casillas fijas ni bloqueadas</translation>
    </message>
    <message>
        <source>a whole number from -4096 to 65</source>
        <translation>un número entero de -4096 a 65</translation>
    </message>
    <message>
        <source>a step after %1</source>
        <translation>un paso posterior a %1</translation>
    </message>
    <message>
        <source>line %1 gives %2 a second time; is a },{ missing between two slides?</source>
        <translation>la línea %1 da %2 por segunda vez; ¿falta un },{ entre dos diapositivas?</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>near line %1, it is not valid JSON (%2); look for a missing or extra comma or bracket, or a curly quote</source>
        <translation>cerca de la línea %1 no es JSON válido (%2); busca una coma o un corchete de más o de menos, o unas comillas tipográficas</translation>
    </message>
    <message>
        <source>the name of a file in the lesson&apos;s own folder</source>
        <translation>el nombre de un archivo de la carpeta de la lección</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>it has %1 slides, and the limit is 1000</source>
        <translation>tiene %1 diapositivas, y el límite es 1000</translation>
    </message>
    <message>
        <source>its defaults take more than 20,000 bytes, which is the limit</source>
        <translation>sus valores por defecto ocupan más de 20.000 bytes, que es el límite</translation>
    </message>
    <message>
        <source>slide %1</source>
        <translation>diapositiva %1</translation>
    </message>
    <message>
        <source>it must be an object in braces, not %1</source>
        <translation>debe ser un objeto entre llaves, no %1</translation>
    </message>
    <message numerus="yes">
        <source>slide %1: move %2 is past the end: this search has %Ln move(s)</source>
        <translation>
            <numerusform>diapositiva %1: el movimiento %2 está más allá del final: esta búsqueda tiene %Ln movimiento</numerusform>
            <numerusform>diapositiva %1: el movimiento %2 está más allá del final: esta búsqueda tiene %Ln movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>slide %1: %2</source>
        <translation>diapositiva %1: %2</translation>
    </message>
    <message>
        <source>step %1 is past the end: this search has %2 steps</source>
        <translation>el paso %1 está más allá del final: esta búsqueda tiene %2 pasos</translation>
    </message>
    <message>
        <source>its walk to step %1 is past the end: this search has %2 steps</source>
        <translation>su recorrido hasta el paso %1 pasa del final: esta búsqueda tiene %2 pasos</translation>
    </message>
    <message>
        <source>slide %1: it has a &quot;preview&quot;, but its step is not a solution</source>
        <translation>diapositiva %1: tiene &quot;preview&quot;, pero su paso no es una solución</translation>
    </message>
    <message>
        <source>a fraction between 0 and 1</source>
        <translation>una fracción entre 0 y 1</translation>
    </message>
    <message>
        <source>0.5, 1, 2, 4, 8, 15, 30, 60, 200, or a power of ten from 1000 to 1000000</source>
        <translation>0.5, 1, 2, 4, 8, 15, 30, 60, 200, o una potencia de diez de 1000 a 1000000</translation>
    </message>
    <message>
        <source>a step and a later one, as in [10, 50]</source>
        <translation>un paso y otro posterior, como [10, 50]</translation>
    </message>
    <message>
        <source>a list of paths, as in [[[1, 2], [2, 4]]]</source>
        <translation>una lista de caminos, como [[[1, 2], [2, 4]]]</translation>
    </message>
    <message>
        <source>a number above 0, up to 3</source>
        <translation>un número mayor que 0, hasta 3</translation>
    </message>
    <message>
        <source>two fractions from 0 to 1, as in [0.5, 0.25]</source>
        <translation>dos fracciones de 0 a 1, como [0.5, 0.25]</translation>
    </message>
    <message>
        <source>a chart of the section: one of %1</source>
        <translation>una gráfica de la sección, entre estas: %1</translation>
    </message>
    <message>
        <source>a solution of the slide&apos;s size, which is %1, as a list of columns</source>
        <translation>una solución del tamaño de la diapositiva, que es %1, como lista de columnas</translation>
    </message>
    <message>
        <source>a number of rings that the board has</source>
        <translation>un número de anillos que tenga el tablero</translation>
    </message>
    <message>
        <source>a whole number from 0</source>
        <translation>un número entero de 0 en adelante</translation>
    </message>
    <message>
        <source>a list of two to four of %1</source>
        <translation>una lista de dos a cuatro de estas: %1</translation>
    </message>
    <message>
        <source>a list of some of %1</source>
        <translation>una lista de algunos de estos: %1</translation>
    </message>
    <message>
        <source>a text of up to 50,000 characters</source>
        <translation>un texto de hasta 50.000 caracteres</translation>
    </message>
    <message>
        <source>a list with a step for each of the strategies</source>
        <translation>una lista con un paso por cada estrategia</translation>
    </message>
    <message>
        <source>a list of up to N different free squares, as in [[1, 2], [2, 4]]</source>
        <translation>una lista de hasta N casillas libres distintas, como [[1, 2], [2, 4]]</translation>
    </message>
    <message>
        <source>a whole number from 0 to 999999999</source>
        <translation>un número entero de 0 a 999999999</translation>
    </message>
    <message>
        <source>a whole number from 0 to 10000</source>
        <translation>un número entero de 0 a 10000</translation>
    </message>
    <message>
        <source>a column for each row, with every given queen and none on a blocked square, up to size 64</source>
        <translation>una columna por fila, con todas las reinas fijas y ninguna en una casilla bloqueada, hasta el tamaño 64</translation>
    </message>
    <message>
        <source>from 1 to a twelfth of the size</source>
        <translation>de 1 a la duodécima parte del tamaño</translation>
    </message>
    <message>
        <source>two fractions that keep the zoomed picture on the board, as in [0.5, 0.5]</source>
        <translation>dos fracciones que mantengan la imagen ampliada dentro del tablero, como [0.5, 0.5]</translation>
    </message>
    <message>
        <source>an exercise code, as in %1</source>
        <translation>un código de ejercicio, como %1</translation>
    </message>
    <message>
        <source>the view of the %1 page has no key %2</source>
        <translation>la vista de la página %1 no tiene la clave %2</translation>
    </message>
    <message>
        <source>the view&apos;s %1 must be %2, not %3</source>
        <translation>en la vista, %1 debe ser %2, no %3</translation>
    </message>
    <message>
        <source>its run needs a look</source>
        <translation>hay que revisar su ejecución</translation>
    </message>
    <message>
        <source>it is hidden, or the system&apos;s own</source>
        <translation>está oculto, o es del sistema</translation>
    </message>
    <message>
        <source>it is a read-me file</source>
        <translation>es un archivo léeme</translation>
    </message>
    <message>
        <source>it is a feedback page</source>
        <translation>es una página de comentarios</translation>
    </message>
    <message>
        <source>it is a program, and not its output</source>
        <translation>es un programa, y no su salida</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>it is a folder with no files in it</source>
        <translation>es una carpeta sin archivos</translation>
    </message>
    <message>
        <source>it is a folder with no output in it</source>
        <translation>es una carpeta sin salidas</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it is a lesson, and holds no boards to check</source>
        <translation>es una lección, y no tiene tableros que comprobar</translation>
    </message>
    <message>
        <source>there is no folder &apos;%1&apos;</source>
        <translation>no existe la carpeta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &apos;%4&apos;</source>
        <translation>%1 debe ser un número entero de %2 a %3, no &apos;%4&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a square; write row,column such as 3,5, or a chess name such as d5</source>
        <translation>&apos;%1&apos; no es una casilla; escribe fila,columna, como 3,5, o un nombre de ajedrez, como d5</translation>
    </message>
    <message>
        <source>square &apos;%1&apos; is off the board, whose rows and columns run from 1 to %2</source>
        <translation>la casilla &apos;%1&apos; está fuera del tablero, cuyas filas y columnas van de 1 a %2</translation>
    </message>
    <message>
        <source>chess names such as &apos;%1&apos; exist up to N = 26; write row,column</source>
        <translation>los nombres de ajedrez como &apos;%1&apos; existen hasta N = 26; escribe fila,columna</translation>
    </message>
    <message>
        <source>the given queen %1 stands on a blocked square</source>
        <translation>la reina fija %1 está en una casilla bloqueada</translation>
    </message>
    <message>
        <source>the given queens on %1 and %2 attack each other along %3 %4</source>
        <translation>las reinas fijas de %1 y %2 se atacan por %3 %4</translation>
    </message>
    <message>
        <source>it is not plain text; save it as UTF-8</source>
        <translation>no es texto sin formato; guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>line %1 runs to over a million characters without a bracket</source>
        <translation>la línea %1 pasa del millón de caracteres sin un corchete</translation>
    </message>
    <message>
        <source>line %1 has brackets nested more than 16 deep</source>
        <translation>la línea %1 tiene corchetes anidados a más de 16 niveles</translation>
    </message>
    <message>
        <source>no board was found: write a grid, one number per row, or squares such as 3,5 or d5</source>
        <translation>no se encontró ningún tablero: escribe una cuadrícula, un número por fila, o casillas como 3,5 o d5</translation>
    </message>
    <message>
        <source>no board fits: %1</source>
        <translation>ningún tablero encaja: %1</translation>
    </message>
    <message>
        <source>one board is needed, but there are %1</source>
        <translation>hace falta un solo tablero, pero hay %1</translation>
    </message>
    <message>
        <source>these boards have more than 64 rows, which is the limit; a larger one is checked only as one line of columns, with no other text</source>
        <translation>estos tableros tienen más de 64 filas, que es el límite; uno mayor solo se comprueba como una línea de columnas, sin más texto</translation>
    </message>
    <message>
        <source>its boards are all empty lists, as when a program stores its working board instead of a copy</source>
        <translation>todos sus tableros son listas vacías, como cuando un programa guarda su tablero de trabajo en lugar de una copia</translation>
    </message>
    <message>
        <source>it is not clear whether columns count from 0 or from 1: line %1 has a 0, and line %2 has %3</source>
        <translation>no está claro si las columnas cuentan desde 0 o desde 1: la línea %1 tiene un 0, y la línea %2 tiene %3</translation>
    </message>
    <message>
        <source>these squares reach row or column %1 but do not fill a board, so its size must be given as N, or with --size</source>
        <translation>estas casillas llegan a la fila o columna %1 pero no llenan un tablero, así que hay que indicar su tamaño como N, o con --size</translation>
    </message>
    <message>
        <source>it is not clear which mark of this grid is the queen; write her as Q</source>
        <translation>no está claro qué marca de esta cuadrícula es la reina; escríbela como Q</translation>
    </message>
    <message>
        <source>it is not clear whether # or X is a queen or a blocked square; write Q for a queen and * for a blocked square</source>
        <translation>no está claro si # o X es una reina o una casilla bloqueada; escribe Q para una reina y * para una casilla bloqueada</translation>
    </message>
    <message>
        <source>the empty squares of this grid cannot be counted; write each as a dot</source>
        <translation>no se pueden contar las casillas vacías de esta cuadrícula; escribe cada una como un punto</translation>
    </message>
    <message>
        <source>line %1 has the address of a Java array, such as [I@1b6d3586, in place of its numbers; print Arrays.toString(board), or Arrays.deepToString(board) for a grid</source>
        <translation>la línea %1 tiene la dirección de un array de Java, como [I@1b6d3586, en lugar de sus números; imprime Arrays.toString(board), o Arrays.deepToString(board) para una cuadrícula</translation>
    </message>
    <message>
        <source>all %1 boards would be wrong, by no known mistake, so that may not be their notation; if it is, state it</source>
        <translation>los %1 tableros serían incorrectos, sin ser un error conocido, así que quizá esa no sea su notación; si lo es, indícala</translation>
    </message>
    <message>
        <source>only %1 of its %2 lines would be boards, and none a solution, so that may not be its notation; if it is, state it</source>
        <translation>solo %1 de sus %2 líneas serían tableros, y ninguno una solución, así que quizá esa no sea su notación; si lo es, indícala</translation>
    </message>
    <message>
        <source>it states a problem, and holds no boards to check</source>
        <translation>plantea un problema, y no tiene tableros que comprobar</translation>
    </message>
    <message>
        <source>diags, on line %1, has %2, but a diagonal is a number from 0 to %3 and then 0 or 1</source>
        <translation>diags, en la línea %1, tiene %2, pero una diagonal es un número de 0 a %3 y luego 0 o 1</translation>
    </message>
    <message>
        <source>its numdiags is %1, but it lists %2 diagonals</source>
        <translation>su numdiags es %1, pero enumera %2 diagonales</translation>
    </message>
    <message>
        <source>line %1 sets something other than n, blocks, init, numdiags and diags, or one of them again</source>
        <translation>la línea %1 define algo que no es n, blocks, init, numdiags ni diags, o repite uno de ellos</translation>
    </message>
    <message>
        <source>line %1 has something other than whole numbers from 0 up</source>
        <translation>la línea %1 tiene algo que no son números enteros de 0 en adelante</translation>
    </message>
    <message>
        <source>%1, on line %2, is not a list of pairs</source>
        <translation>%1, en la línea %2, no es una lista de pares</translation>
    </message>
    <message>
        <source>%1, on line %2, has %3, but its rows and columns run from %4 to %5</source>
        <translation>%1, en la línea %2, tiene %3, pero sus filas y columnas van de %4 a %5</translation>
    </message>
    <message>
        <source>it does not give the size, as in &apos;letting n = 8&apos;</source>
        <translation>no indica el tamaño, como en &apos;letting n = 8&apos;</translation>
    </message>
    <message>
        <source>its n is %1, not %2</source>
        <translation>su n es %1, no %2</translation>
    </message>
    <message>
        <source>it is not a checkpoint</source>
        <translation>no es un punto de control</translation>
    </message>
    <message>
        <source>it is of version &apos;%1&apos;, and this program reads version 1</source>
        <translation>es de la versión &apos;%1&apos;, y este programa lee la versión 1</translation>
    </message>
    <message>
        <source>it is damaged: its checksum does not match</source>
        <translation>está dañado: su suma de comprobación no coincide</translation>
    </message>
    <message>
        <source>it is of another count: it has &apos;%1&apos;, and this one &apos;%2&apos;</source>
        <translation>es de otro recuento: tiene &apos;%1&apos;, y este &apos;%2&apos;</translation>
    </message>
    <message>
        <source>it is damaged: its totals make no sense</source>
        <translation>está dañado: sus totales no tienen sentido</translation>
    </message>
    <message>
        <source>An exercise code is B, F or W, the number of queens, and four more characters, as in %1.</source>
        <translation>Un código de ejercicio es B, F o W, el número de reinas y cuatro caracteres más, como en %1.</translation>
    </message>
    <message>
        <source>One of the characters of this code is wrong. Compare it with the one that you were given.</source>
        <translation>Uno de los caracteres de este código es incorrecto. Compáralo con el que te dieron.</translation>
    </message>
    <message>
        <source>it holds more than one exercise result; each needs a file of its own</source>
        <translation>tiene más de un resultado de ejercicio; cada uno necesita su propio archivo</translation>
    </message>
    <message>
        <source>this exercise result has been changed or cut short: its check does not match</source>
        <translation>este resultado de ejercicio se ha cambiado o cortado: su comprobación no coincide</translation>
    </message>
    <message>
        <source>lists are compared with all solutions up to N = 14, but these boards have N = %1</source>
        <translation>las listas se comparan con todas las soluciones hasta N = 14, pero estos tableros tienen N = %1</translation>
    </message>
    <message>
        <source>it has no line such as “place 1 3”, with a row and a column; a Python program must be opened as a .py file</source>
        <translation>no tiene ninguna línea como «place 1 3», con una fila y una columna; un programa de Python debe abrirse como archivo .py</translation>
    </message>
    <message>
        <source>the trace begins at step %1, and must begin at the start</source>
        <translation>la traza empieza en el paso %1, y debe empezar por el principio</translation>
    </message>
    <message>
        <source>the solution at line %1 has fewer than %2 queens; a trace must be of a plain board of that size</source>
        <translation>la solución de la línea %1 tiene menos de %2 reinas; una traza debe ser de un tablero vacío de ese tamaño</translation>
    </message>
    <message>
        <source>it is the log of a search, and holds no boards; give it to Your program, or to follow --log</source>
        <translation>es el registro de una búsqueda, y no tiene tableros; dáselo a Tu programa, o a follow --log</translation>
    </message>
    <message>
        <source>worksheets are made for 4 to 12 queens, not %1</source>
        <translation>las hojas de ejercicios se hacen para entre 4 y 12 reinas, no %1</translation>
    </message>
    <message>
        <source>a worksheet needs three or more queens that are not given</source>
        <translation>una hoja de ejercicios necesita tres o más reinas que no sean fijas</translation>
    </message>
    <message>
        <source>a worksheet needs a problem that has a solution</source>
        <translation>una hoja de ejercicios necesita un problema con solución</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>read as %1, %2</source>
        <translation>leído como %1, %2</translation>
    </message>
    <message>
        <source>%1 (the %2 key)</source>
        <translation>%1 (la tecla %2)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 horas</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 días</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 años</translation>
    </message>
    <message numerus="yes">
        <source>%1 solution(s)</source>
        <translation>
            <numerusform>%1 solución</numerusform>
            <numerusform>%1 soluciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 famil(y|ies)</source>
        <translation>
            <numerusform>%1 familia</numerusform>
            <numerusform>%1 familias</numerusform>
        </translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>%1st</source>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>%1rd</source>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation>Tiempo restante: aprox. %1.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>la fila %1, columna %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>a diagonal</source>
        <translation>una diagonal</translation>
    </message>
    <message>
        <source>Diag− = %1</source>
        <translation>Diag− = %1</translation>
    </message>
    <message>
        <source>Diag+ %1</source>
        <translation>Diag+ %1</translation>
    </message>
    <message>
        <source>Diag− %1</source>
        <translation>Diag− %1</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share %3.</source>
        <translation>Comparten %3 las reinas de %1 y %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more (pair attacks|pairs attack).</source>
        <translation>
            <numerusform>Se ataca %Ln par más.</numerusform>
            <numerusform>Se atacan %Ln pares más.</numerusform>
        </translation>
    </message>
    <message>
        <source>No queens. %1</source>
        <translation>No hay reinas. %1</translation>
    </message>
    <message>
        <source>Queens: %1. %2</source>
        <translation>Reinas: %1. %2</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>tal cual</translation>
    </message>
    <message>
        <source>turned 90° right</source>
        <translation>tras girar 90° a la derecha</translation>
    </message>
    <message>
        <source>turned 180°</source>
        <translation>tras girar 180°</translation>
    </message>
    <message>
        <source>turned 90° left</source>
        <translation>tras girar 90° a la izquierda</translation>
    </message>
    <message>
        <source>reflected left to right</source>
        <translation>tras reflejar de izquierda a derecha</translation>
    </message>
    <message>
        <source>reflected top to bottom</source>
        <translation>tras reflejar de arriba abajo</translation>
    </message>
    <message>
        <source>reflected in the main diagonal</source>
        <translation>tras reflejar en la diagonal principal</translation>
    </message>
    <message>
        <source>reflected in the other diagonal</source>
        <translation>tras reflejar en la otra diagonal</translation>
    </message>
    <message>
        <source>all eight symmetries</source>
        <translation>las ocho simetrías</translation>
    </message>
    <message>
        <source>the quarter turn</source>
        <translation>el cuarto de vuelta</translation>
    </message>
    <message>
        <source>the half turn</source>
        <translation>la media vuelta</translation>
    </message>
    <message>
        <source>the left–right mirror</source>
        <translation>el espejo izquierda–derecha</translation>
    </message>
    <message>
        <source>the top–bottom mirror</source>
        <translation>el espejo arriba–abajo</translation>
    </message>
    <message>
        <source>the main diagonal’s mirror</source>
        <translation>el espejo de la diagonal principal</translation>
    </message>
    <message>
        <source>the other diagonal’s mirror</source>
        <translation>el espejo de la otra diagonal</translation>
    </message>
    <message>
        <source>no symmetry</source>
        <translation>ninguna simetría</translation>
    </message>
    <message>
        <source>there is no key %1; the keys are %2, which holds the panels and switches</source>
        <translation>no existe la clave %1; las claves son %2, que contiene los paneles y las opciones</translation>
    </message>
    <message>
        <source>0.5, 1, 2, 4, 8, 15, 30, 60, 200, a power of ten from 1000 to 1000000, or &quot;fastest&quot;</source>
        <translation>0.5, 1, 2, 4, 8, 15, 30, 60, 200, una potencia de diez de 1000 a 1000000, o &quot;fastest&quot;</translation>
    </message>
    <message>
        <source>it is for building a program</source>
        <translation>sirve para compilar un programa</translation>
    </message>
    <message>
        <source>it is a picture or a document, and not plain text</source>
        <translation>es una imagen o un documento, y no texto plano</translation>
    </message>
    <message>
        <source>it is an archive, and lies unpacked beside it</source>
        <translation>es un archivo comprimido, y está descomprimido al lado</translation>
    </message>
    <message>
        <source>it is what was expected, and no answer</source>
        <translation>es lo que se esperaba, y no una respuesta</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>un número entero de 1 a %1</translation>
    </message>
    <message>
        <source>row&gt;column;rows&gt;columns;column&gt;row;columns&gt;rows;col&gt;row</source>
        <extracomment>The words that are exchanged when the board is filled column by column. Include an article if it changes too.</extracomment>
        <translation>fila&gt;columna;filas&gt;columnas;columna&gt;fila;columnas&gt;filas;col&gt;fila;row&gt;column;rows&gt;columns;column&gt;row;columns&gt;rows</translation>
    </message>
    <message>
        <source>a list of squares of the board, as in [[1, 2], [2, 4]]</source>
        <translation>una lista de casillas del tablero, como [[1, 2], [2, 4]]</translation>
    </message>
    <message>
        <source>Factorial</source>
        <translation>Factorial</translation>
    </message>
    <message>
        <source>Fibonacci</source>
        <translation>Fibonacci</translation>
    </message>
    <message>
        <source>Fibonacci with a memo</source>
        <translation>Fibonacci con memoria</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Subconjuntos</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutaciones</translation>
    </message>
    <message>
        <source>Subset sum</source>
        <translation>Suma de subconjuntos</translation>
    </message>
    <message>
        <source>A maze</source>
        <translation>Un laberinto</translation>
    </message>
    <message>
        <source>A small Sudoku</source>
        <translation>Un sudoku pequeño</translation>
    </message>
    <message>
        <source>Colouring a map</source>
        <translation>Colorear un mapa</translation>
    </message>
    <message>
        <source>it is not a notebook that can be read</source>
        <translation>no es un cuaderno que se pueda leer</translation>
    </message>
    <message>
        <source>it has more than %1 programs; name one of them</source>
        <translation>tiene más de %1 programas; indica uno</translation>
    </message>
    <message>
        <source>it is a folder with no program in it</source>
        <translation>es una carpeta sin ningún programa</translation>
    </message>
    <message>
        <source>it has several programs; name one of them</source>
        <translation>tiene varios programas; indica uno</translation>
    </message>
    <message>
        <source>it is no program in Python, Java, C or C++</source>
        <translation>no es un programa en Python, Java, C ni C++</translation>
    </message>
    <message>
        <source>Python 3.8 or later</source>
        <translation>Python 3.8 o posterior</translation>
    </message>
    <message>
        <source>JDK 11 or later</source>
        <translation>JDK 11 o posterior</translation>
    </message>
    <message>
        <source>C compiler</source>
        <translation>compilador de C</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>compilador de C++</translation>
    </message>
    <message>
        <source>gdb with Python</source>
        <translation>gdb con Python</translation>
    </message>
    <message>
        <source>%1 names &apos;%2&apos;, which is no %3</source>
        <translation>%1 nombra &apos;%2&apos;, que no es un %3</translation>
    </message>
    <message>
        <source>your system&apos;s packages or, on Windows, msys2.org</source>
        <translation>los paquetes de tu sistema o, en Windows, msys2.org</translation>
    </message>
    <message>
        <source>this computer has no %1; install it from %2, or name yours in the environment variable %3. Or have the program print place and remove lines, and follow those</source>
        <translation>este equipo no tiene %1; instálalo desde %2, o indica el tuyo en la variable de entorno %3. O haz que el programa imprima líneas place y remove, y sigue esas</translation>
    </message>
    <message>
        <source>only a slide of a search or a program can have a &quot;to&quot;</source>
        <translation>solo una diapositiva de una búsqueda o de un programa puede tener &quot;to&quot;</translation>
    </message>
    <message>
        <source>Nothing shows that it places queens.</source>
        <translation>Nada indica que coloque reinas.</translation>
    </message>
    <message>
        <source>it is a program that has not been run</source>
        <translation>es un programa que no se ha ejecutado</translation>
    </message>
    <message>
        <source>slide %1: step %2 is past the end: its recording has %3 steps</source>
        <translation>diapositiva %1: el paso %2 está más allá del final: su grabación tiene %3 pasos</translation>
    </message>
    <message>
        <source>a recording, as Queenscope saves it</source>
        <translation>una grabación, tal como la guarda Queenscope</translation>
    </message>
    <message>
        <source>it is encrypted</source>
        <translation>está cifrado</translation>
    </message>
    <message>
        <source>it is packed by a method that cannot be read; unpack it first</source>
        <translation>está comprimido con un método que no se puede leer; descomprímalo antes</translation>
    </message>
    <message>
        <source>it is no ZIP, or has been cut short</source>
        <translation>no es un ZIP, o está incompleto</translation>
    </message>
    <message>
        <source>the ZIP is damaged</source>
        <translation>el ZIP está dañado</translation>
    </message>
    <message>
        <source>it holds %L1 files, and the limit is %L2</source>
        <translation>contiene %L1 archivos, y el límite es %L2</translation>
    </message>
    <message>
        <source>it is an archive of a kind that is not read; unpack it first</source>
        <translation>es un archivo comprimido de un tipo que no se lee; descomprímalo antes</translation>
    </message>
    <message>
        <source>it is a link, and links are not followed</source>
        <translation>es un enlace, y los enlaces no se siguen</translation>
    </message>
    <message>
        <source>it unpacks to %L1 MB, and the limit is %L2 MB</source>
        <translation>descomprimido ocupa %L1 MB, y el límite es %L2 MB</translation>
    </message>
    <message>
        <source>it lies in %1 other ZIPs, which is the limit</source>
        <translation>está dentro de otros %1 ZIP, que es el límite</translation>
    </message>
    <message>
        <source>its ZIPs together hold more than %L1 files or %L2 MB, which is the limit</source>
        <translation>sus ZIP suman más de %L1 archivos o %L2 MB, que es el límite</translation>
    </message>
    <message>
        <source>it is no student&apos;s</source>
        <translation>no es de ningún estudiante</translation>
    </message>
    <message>
        <source>it is a workbook or a ZIP; save the sheet as CSV</source>
        <translation>es un libro de cálculo o un ZIP; guarde la hoja como CSV</translation>
    </message>
    <message>
        <source>it has no &quot;version&quot;; a lesson begins { &quot;version&quot;: 3, &quot;stops&quot;: [ …</source>
        <translation>no tiene &quot;version&quot;; una lección empieza por { &quot;version&quot;: 3, &quot;stops&quot;: [ …</translation>
    </message>
    <message>
        <source>its version is %1, which needs a newer Queenscope; this one reads up to version 3</source>
        <translation>su versión es %1, que necesita un Queenscope más reciente; este lee hasta la versión 3</translation>
    </message>
    <message>
        <source>1, 2 or 3</source>
        <translation>1, 2 o 3</translation>
    </message>
</context>
<context>
    <name>queenscope::Appearance</name>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>T&amp;exto más pequeño</translation>
    </message>
    <message>
        <source>&amp;Usual Text Size</source>
        <translation>Texto de tamaño &amp;normal</translation>
    </message>
    <message>
        <source>Follow the S&amp;ystem’s Theme</source>
        <translation>Seg&amp;uir el tema del sistema</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Tema claro</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Te&amp;ma oscuro</translation>
    </message>
    <message>
        <source>Te&amp;xt Size</source>
        <translation>Tamaño del te&amp;xto</translation>
    </message>
    <message>
        <source>An&amp;imate</source>
        <translation>Ani&amp;mar</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Tema</translation>
    </message>
</context>
<context>
    <name>queenscope::BoardEditor</name>
    <message>
        <source>Give</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>A click gives a queen (Q)</source>
        <translation>Un clic fija una reina (Q)</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>A click blocks a square (X)</source>
        <translation>Un clic bloquea una casilla (X)</translation>
    </message>
</context>
<context>
    <name>queenscope::Button</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>queenscope::CardArea</name>
    <message>
        <source>Divider between panels</source>
        <translation>Separador entre paneles</translation>
    </message>
    <message>
        <source>Resize the panels (Tab to here, then the arrows)</source>
        <translation>Cambiar el tamaño de los paneles (Tab hasta aquí, luego las flechas)</translation>
    </message>
</context>
<context>
    <name>queenscope::CardList</name>
    <message>
        <source>The up and down arrows choose a row</source>
        <translation>Las flechas arriba y abajo eligen una fila</translation>
    </message>
    <message>
        <source>%1: the first %L2</source>
        <translation>%1: los primeros %L2</translation>
    </message>
</context>
<context>
    <name>queenscope::CodePanel</name>
    <message>
        <source>Breakpoint: %1</source>
        <translation>Punto de parada: %1</translation>
    </message>
</context>
<context>
    <name>queenscope::GalleryModel</name>
    <message>
        <source>Counting all the solutions…</source>
        <translation>Contando todas las soluciones…</translation>
    </message>
    <message>
        <source>Counting the solutions that are listed…</source>
        <translation>Contando las soluciones de la lista…</translation>
    </message>
    <message>
        <source>Making the heat map…</source>
        <translation>Haciendo el mapa de calor…</translation>
    </message>
</context>
<context>
    <name>queenscope::HandBoard</name>
    <message>
        <source>Completing the board…</source>
        <translation>Completando el tablero…</translation>
    </message>
    <message>
        <source>Examining the board…</source>
        <translation>Examinando el tablero…</translation>
    </message>
    <message>
        <source>With more queens placed it is far quicker.</source>
        <translation>Con más reinas colocadas es mucho más rápido.</translation>
    </message>
    <message>
        <source>Take queens off until it can be completed.</source>
        <translation>Quita reinas hasta que se pueda completar.</translation>
    </message>
</context>
<context>
    <name>queenscope::HandPage</name>
    <message>
        <source>How the board stands</source>
        <translation>Cómo está el tablero</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>&amp;Empezar de nuevo</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>&amp;Let the Search Go On from Here</source>
        <translation>Dejar que la &amp;búsqueda siga desde aquí</translation>
    </message>
    <message>
        <source>Let the search go on from here</source>
        <translation>Que siga la búsqueda</translation>
    </message>
    <message>
        <source>Show &amp;Attacked Squares</source>
        <translation>&amp;Mostrar las casillas atacadas</translation>
    </message>
    <message>
        <source>Attacked squares</source>
        <translation>Casillas atacadas</translation>
    </message>
    <message>
        <source>Can It Be &amp;Completed?</source>
        <translation>¿Se puede &amp;completar?</translation>
    </message>
    <message>
        <source>Can it be completed?</source>
        <translation>¿Se puede completar?</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>&amp;Where Did It Go Wrong?</source>
        <translation>¿&amp;Dónde estuvo el error?</translation>
    </message>
    <message>
        <source>Where did it go wrong?</source>
        <translation>¿Dónde estuvo el error?</translation>
    </message>
    <message>
        <source>%1, crossed out</source>
        <translation>%1, tachada</translation>
    </message>
</context>
<context>
    <name>queenscope::Lecture</name>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Show the Ans&amp;wer</source>
        <translation>&amp;Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>Ver respuesta</translation>
    </message>
    <message>
        <source>Ne&amp;xt Slide</source>
        <translation>Diap&amp;ositiva siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Slide</source>
        <translation>&amp;Diapositiva anterior</translation>
    </message>
    <message>
        <source>Ba&amp;ck to This Slide</source>
        <translation>&amp;Volver a esta diapositiva</translation>
    </message>
    <message>
        <source>&amp;Go There Anyway</source>
        <translation>&amp;Ir de todos modos</translation>
    </message>
    <message>
        <source>Go there anyway</source>
        <translation>Ir de todos modos</translation>
    </message>
    <message>
        <source>Open t&amp;he Next Lesson</source>
        <translation>A&amp;brir la lección siguiente</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>queenscope::LessonDocument</name>
    <message>
        <source>Untitled lesson</source>
        <translation>Lección sin título</translation>
    </message>
</context>
<context>
    <name>queenscope::LessonFiles</name>
    <message>
        <source>&amp;Recent Lessons</source>
        <translation>&amp;Lecciones recientes</translation>
    </message>
    <message>
        <source>&amp;Built-in Lessons</source>
        <translation>Lecciones &amp;incluidas</translation>
    </message>
    <message>
        <source>&amp;Save Lesson</source>
        <translation>&amp;Guardar la lección</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save Lesson &amp;As…</source>
        <translation>G&amp;uardar la lección como…</translation>
    </message>
    <message>
        <source>&amp;Close Lesson</source>
        <translation>&amp;Cerrar la lección</translation>
    </message>
    <message>
        <source>[*]Queenscope</source>
        <translation>[*]Queenscope</translation>
    </message>
    <message>
        <source>%1[*] – Queenscope</source>
        <translation>%1[*] – Queenscope</translation>
    </message>
    <message>
        <source>Preparing the slides of “%1”…</source>
        <translation>Preparando las diapositivas de «%1»…</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>No se puede abrir «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The lesson is open, but %n slide(s) cannot be shown at once.</source>
        <translation>
            <numerusform>La lección está abierta, pero %n diapositiva no se puede mostrar enseguida.</numerusform>
            <numerusform>La lección está abierta, pero %n diapositivas no se pueden mostrar enseguida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Si no, se perderán.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened or saved here.</source>
        <translation>«%1» ha cambiado en el disco desde que se abrió o guardó aquí.</translation>
    </message>
    <message>
        <source>Another window or program has written it. Replacing it loses those changes.</source>
        <translation>Lo ha escrito otra ventana u otro programa. Al reemplazarlo se pierden esos cambios.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>R&amp;eemplazar</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Queenscope lessons (*.queens)</source>
        <translation>Lecciones de Queenscope (*.queens)</translation>
    </message>
    <message>
        <source>“%1” could not be saved. The old file and your edits are as they were.</source>
        <translation>No se pudo guardar «%1». El archivo anterior y tus cambios siguen como estaban.</translation>
    </message>
    <message>
        <source>the unsaved lesson</source>
        <translation>la lección sin guardar</translation>
    </message>
    <message>
        <source>Queenscope ended before a lesson was saved. Bring the edits back?</source>
        <translation>Queenscope se cerró antes de guardar una lección. ¿Recuperar los cambios?</translation>
    </message>
    <message>
        <source>The lesson had no file yet.</source>
        <translation>La lección aún no tenía archivo.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>Guardando «%1»…</translation>
    </message>
    <message>
        <source>The lesson will hold the code of %1.</source>
        <translation>La lección contendrá el código de %1.</translation>
    </message>
    <message>
        <source>Whoever gets the lesson can read that code, its comments and what it printed.</source>
        <translation>Quien reciba la lección podrá leer ese código, sus comentarios y lo que imprimió.</translation>
    </message>
</context>
<context>
    <name>queenscope::LocalModel</name>
    <message>
        <source>Placing %1 queens</source>
        <translation>Colocando %1 reinas</translation>
    </message>
    <message>
        <source>Running a thousand trials</source>
        <translation>Haciendo mil ensayos</translation>
    </message>
</context>
<context>
    <name>queenscope::LocalPage</name>
    <message>
        <source>Click a square to move its row’s queen there. The search will start from this board.</source>
        <translation>Haz clic en una casilla para llevar ahí la reina de su fila. La búsqueda empezará desde este tablero.</translation>
    </message>
    <message>
        <source>Given queens stay put, and no queen moves to a blocked square.</source>
        <translation>Las reinas fijas no se mueven, y ninguna reina va a una casilla bloqueada.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Chart of the &amp;Cost</source>
        <translation>G&amp;ráfica del coste</translation>
    </message>
</context>
<context>
    <name>queenscope::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>Primera lección</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Queenscope lessons (*.queens)</source>
        <translation>Lecciones de Queenscope (*.queens)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Four queens, step by step</source>
        <translation>Cuatro reinas, paso a paso</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;El del sistema</translation>
    </message>
    <message>
        <source>S&amp;top What Is Running</source>
        <translation>Detener &amp;lo que está en marcha</translation>
    </message>
    <message>
        <source>A picture cannot be pasted.</source>
        <translation>No se puede pegar una imagen.</translation>
    </message>
    <message>
        <source>Copy the board as text, such as 2 4 1 3.</source>
        <translation>Copia el tablero como texto, por ejemplo 2 4 1 3.</translation>
    </message>
    <message>
        <source>Language o&amp;f the Window</source>
        <translation>&amp;Idioma de la ventana (Language)</translation>
    </message>
    <message>
        <source>Open the window again in the other language?</source>
        <translation>¿Abrir de nuevo la ventana en el otro idioma?</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>&amp;Abrir de nuevo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The search, the slide, an exercise and a class stay. A program, or a board solved by hand, is closed.</source>
        <translation>Se conservan la búsqueda, la diapositiva, un ejercicio y una clase. Se cierra un programa, o un tablero resuelto a mano.</translation>
    </message>
    <message>
        <source>&amp;List of Slides</source>
        <translation>&amp;Lista de diapositivas</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ve&amp;r</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lección</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation>&amp;Nueva lección</translation>
    </message>
    <message>
        <source>&amp;Mark a Class…</source>
        <translation>C&amp;orregir una clase…</translation>
    </message>
    <message>
        <source>All &amp;Commands…</source>
        <translation>&amp;Todas las órdenes…</translation>
    </message>
    <message>
        <source>&amp;About Queenscope</source>
        <translation>&amp;Acerca de Queenscope</translation>
    </message>
    <message>
        <source>Queenscope %1</source>
        <translation>Queenscope %1</translation>
    </message>
    <message>
        <source>It teaches backtracking, by stepping a search for N queens forwards and backwards.

It uses Qt %1, Highway, oneTBB, giflib and CLI11.</source>
        <translation>Enseña el backtracking recorriendo, hacia delante y hacia atrás, una búsqueda de N reinas.

Usa Qt %1, Highway, oneTBB, giflib y CLI11.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Strateg&amp;y</source>
        <translation>Estrate&amp;gia</translation>
    </message>
    <message>
        <source>Programs (*.py *.ipynb *.java *.c *.cpp *.cc)</source>
        <translation>Programas (*.py *.ipynb *.java *.c *.cpp *.cc)</translation>
    </message>
    <message>
        <source>Open a lesson, a program, a class or boards</source>
        <translation>Abrir una lección, un programa, una clase o tableros</translation>
    </message>
</context>
<context>
    <name>queenscope::MarkingPage</name>
    <message>
        <source>Drop, open or paste boards to check them</source>
        <translation>Suelta, abre o pega tableros para comprobarlos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>This slide checks boards, which needs Queenscope itself.</source>
        <translation>Esta diapositiva comprueba tableros, y para eso hace falta Queenscope.</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Corrigiendo…</translation>
    </message>
    <message>
        <source>The class cannot be marked.</source>
        <translation>No se puede corregir la clase.</translation>
    </message>
    <message>
        <source>No boards to show</source>
        <translation>No hay tableros que mostrar</translation>
    </message>
    <message>
        <source>Faults, counted from %1</source>
        <translation>Fallos, contando desde %1</translation>
    </message>
    <message>
        <source>Boards, counted from %1</source>
        <translation>Tableros, contando desde %1</translation>
    </message>
    <message>
        <source>Find a student</source>
        <translation>Buscar estudiante</translation>
    </message>
    <message>
        <source>F&amp;ind a Student</source>
        <translation>B&amp;uscar un estudiante</translation>
    </message>
    <message>
        <source>Sor&amp;t</source>
        <translation>&amp;Ordenar</translation>
    </message>
    <message>
        <source>Unmarked first</source>
        <translation>Sin nota primero</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>By mark</source>
        <translation>Por nota</translation>
    </message>
    <message>
        <source>By reason</source>
        <translation>Por motivo</translation>
    </message>
    <message>
        <source>S&amp;ummary of the Class</source>
        <translation>Resu&amp;men de la clase</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>The order of the students</source>
        <translation>El orden de los estudiantes</translation>
    </message>
    <message>
        <source>The mark, out of 100. Empty it to take back your own.</source>
        <translation>La nota, sobre 100. Bórrela para retirar la suya.</translation>
    </message>
    <message>
        <source>A comment for the student</source>
        <translation>Un comentario para el estudiante</translation>
    </message>
    <message>
        <source>&amp;Change the Mark</source>
        <translation>&amp;Cambiar la nota</translation>
    </message>
    <message>
        <source>Which of their files is shown</source>
        <translation>Cuál de sus archivos se muestra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>El archivo</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln student(s)</source>
        <translation>
            <numerusform>%1 de %Ln estudiante</numerusform>
            <numerusform>%1 de %Ln estudiantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2, and then %3)</source>
        <translation>%1 (%2, y luego %3)</translation>
    </message>
    <message>
        <source>Their Fi&amp;les</source>
        <translation>Sus arc&amp;hivos</translation>
    </message>
    <message>
        <source>Not taken: give a whole number from 0 to 100</source>
        <translation>No válida: escriba un entero de 0 a 100</translation>
    </message>
    <message>
        <source>of 100</source>
        <translation>sobre 100</translation>
    </message>
    <message>
        <source>What a program printed</source>
        <translation>Lo que imprimió un programa</translation>
    </message>
</context>
<context>
    <name>queenscope::ModalJob</name>
    <message>
        <source>Queenscope</source>
        <translation>Queenscope</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>queenscope::Page</name>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Reinas</translation>
    </message>
</context>
<context>
    <name>queenscope::Pages</name>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>No se puede leer «%1».</translation>
    </message>
    <message>
        <source>%1 given</source>
        <translation>fijas: %1</translation>
    </message>
    <message>
        <source>%1 blocked</source>
        <translation>bloqueadas: %1</translation>
    </message>
    <message>
        <source>(up to 64 here)</source>
        <translation>(aquí, hasta 64)</translation>
    </message>
    <message>
        <source>One Queen &amp;More</source>
        <translation>&amp;Una reina más</translation>
    </message>
    <message>
        <source>One Queen &amp;Fewer</source>
        <translation>Una reina &amp;menos</translation>
    </message>
    <message>
        <source>&amp;Number of Queens</source>
        <translation>&amp;Número de reinas</translation>
    </message>
</context>
<context>
    <name>queenscope::Player</name>
    <message>
        <source>Solutions shows any at once.</source>
        <translation>Si las hay, Soluciones las muestra al instante.</translation>
    </message>
    <message>
        <source>With fewer queens it is far quicker.</source>
        <translation>Con menos reinas es mucho más rápido.</translation>
    </message>
</context>
<context>
    <name>queenscope::Presenter</name>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Blank the &amp;Screen</source>
        <translation>&amp;Pantalla en negro</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En negro</translation>
    </message>
    <message>
        <source>Swap the Sc&amp;reens</source>
        <translation>In&amp;tercambiar las pantallas</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Cambiar pantallas</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>Blank screen. Any key brings the picture back.</source>
        <translation>Pantalla en negro. Cualquier tecla devuelve la imagen.</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
</context>
<context>
    <name>queenscope::ProgramPage</name>
    <message>
        <source>Following %1…</source>
        <translation>Siguiendo %1…</translation>
    </message>
    <message>
        <source>%1 stops it.</source>
        <translation>%1 lo detiene.</translation>
    </message>
    <message>
        <source>%1 cannot be followed.</source>
        <translation>No se puede seguir %1.</translation>
    </message>
    <message>
        <source>%1 has been saved with changes. Run it again?</source>
        <translation>%1 se ha guardado con cambios. ¿Ejecutarlo de nuevo?</translation>
    </message>
    <message>
        <source>What you see is the run from before.</source>
        <translation>Lo que ves es la ejecución anterior.</translation>
    </message>
    <message>
        <source>Press Run to follow %1.</source>
        <translation>Pulsa Ejecutar para seguir %1.</translation>
    </message>
    <message>
        <source>If it asks for N, it gets %1. This is no sandbox: the program can do all that you can, so run only what you trust.</source>
        <translation>Si pide N, recibe %1. No está aislado: el programa puede hacer todo lo que puedas tú, así que ejecuta solo lo que sea de confianza.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pila de llamadas</translation>
    </message>
    <message>
        <source>queen %1 of %2</source>
        <translation>reina %1 de %2</translation>
    </message>
    <message>
        <source>call %1 of %2</source>
        <translation>llamada %1 de %2</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>Encuentra el error</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>This slide follows a program of your own, which needs Queenscope itself.</source>
        <translation>Esta diapositiva sigue un programa tuyo, y para eso hace falta Queenscope.</translation>
    </message>
    <message>
        <source>The program’s code</source>
        <translation>El código del programa</translation>
    </message>
    <message>
        <source>Drop or open a program, or paste a log of place and remove lines</source>
        <translation>Suelta o abre un programa, o pega un registro de líneas place y remove</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>Lo que guarda</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>You have edited %1.</source>
        <translation>Has editado %1.</translation>
    </message>
    <message>
        <source>Run follows your edits. The file changes only when you save, and until then they are kept here.</source>
        <translation>Ejecutar sigue tus cambios. El archivo solo cambia cuando guardas, y hasta entonces se conservan aquí.</translation>
    </message>
    <message>
        <source>Run the program first.</source>
        <translation>Ejecuta antes el programa.</translation>
    </message>
    <message>
        <source>A slide cannot hold a log.</source>
        <translation>Una diapositiva no puede contener un registro.</translation>
    </message>
    <message>
        <source>Its recording is too long for a slide. Try a smaller case.</source>
        <translation>Su grabación es demasiado larga para una diapositiva. Prueba un caso menor.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
</context>
<context>
    <name>queenscope::ProgramRunner</name>
    <message>
        <source>Running %1…</source>
        <translation>Ejecutando %1…</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Leyendo el registro…</translation>
    </message>
    <message>
        <source>The program could not be saved. Your edits are as they were.</source>
        <translation>No se pudo guardar el programa. Tus cambios siguen como estaban.</translation>
    </message>
</context>
<context>
    <name>queenscope::Race</name>
    <message>
        <source>Skipping to the finish…</source>
        <translation>Saltando a la meta…</translation>
    </message>
    <message>
        <source>Going to the slide’s place in the race…</source>
        <translation>Yendo al punto de la carrera de la diapositiva…</translation>
    </message>
    <message>
        <source>With fewer queens it is far quicker.</source>
        <translation>Con menos reinas es mucho más rápido.</translation>
    </message>
    <message>
        <source>Checks are counted step by step; the other measures are quicker.</source>
        <translation>Las comprobaciones se cuentan paso a paso; las otras medidas son más rápidas.</translation>
    </message>
</context>
<context>
    <name>queenscope::Replay</name>
    <message>
        <source>Find the bug: this program is wrong.</source>
        <translation>Encuentra el error: este programa es incorrecto.</translation>
    </message>
    <message>
        <source>Read it, and step through its run. Where does it first go wrong?</source>
        <translation>Léelo y recorre su ejecución. ¿Dónde se equivoca por primera vez?</translation>
    </message>
    <message>
        <source>The green queens show the solution that is lost.</source>
        <translation>Las reinas verdes muestran la solución que se pierde.</translation>
    </message>
</context>
<context>
    <name>queenscope::SampleList</name>
    <message>
        <source>Looking for solutions at random…</source>
        <translation>Buscando soluciones al azar…</translation>
    </message>
</context>
<context>
    <name>queenscope::Scheduler</name>
    <message>
        <source>the cause is unknown</source>
        <translation>se desconoce la causa</translation>
    </message>
    <message>
        <source>Some work could not be finished.</source>
        <translation>No se pudo terminar un trabajo.</translation>
    </message>
</context>
<context>
    <name>queenscope::Screen</name>
    <message>
        <source>&amp;View</source>
        <translation>Ve&amp;r</translation>
    </message>
</context>
<context>
    <name>queenscope::SizeField</name>
    <message>
        <source>Number of queens</source>
        <translation>Número de reinas</translation>
    </message>
    <message>
        <source>Tree searches take up to 64 queens. For more, choose Min-conflicts as the strategy on Watch.</source>
        <translation>Las búsquedas en árbol admiten hasta 64 reinas. Para más, elige la estrategia Mínimos conflictos en Observar.</translation>
    </message>
    <message>
        <source>Number of queens, from 1 to %L1</source>
        <translation>Número de reinas, de 1 a %L1</translation>
    </message>
    <message>
        <source>The number of queens must be from 1 to %L1, not “%2”.</source>
        <translation>El número de reinas debe ser de 1 a %L1, no «%2».</translation>
    </message>
</context>
<context>
    <name>queenscope::SlideEditor</name>
    <message>
        <source>Save This &amp;Moment as a Slide</source>
        <translation>&amp;Guardar este momento como diapositiva</translation>
    </message>
    <message>
        <source>Add slide</source>
        <translation>+ Diapositiva</translation>
    </message>
    <message>
        <source>Add a Slide of &amp;Text…</source>
        <translation>Añadir una diapositiva de te&amp;xto…</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>+ Texto</translation>
    </message>
    <message>
        <source>&amp;Edit the Slide’s Text…</source>
        <translation>&amp;Editar el texto de la diapositiva…</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>Editar texto</translation>
    </message>
    <message>
        <source>&amp;Update the Slide to This Moment</source>
        <translation>Actualizar la diapositiva a este momento</translation>
    </message>
    <message>
        <source>Update slide</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>End the Slide’s Wal&amp;k Here</source>
        <translation>A&amp;cabar aquí el recorrido de la diapositiva</translation>
    </message>
    <message>
        <source>End walk here</source>
        <translation>Acabar aquí</translation>
    </message>
    <message>
        <source>Move Sl&amp;ide Up</source>
        <translation>S&amp;ubir la diapositiva</translation>
    </message>
    <message>
        <source>Move Slide D&amp;own</source>
        <translation>Ba&amp;jar la diapositiva</translation>
    </message>
    <message>
        <source>&amp;Delete Slide</source>
        <translation>Eliminar la diapositiva</translation>
    </message>
    <message>
        <source>N&amp;ame the Lesson…</source>
        <translation>Poner &amp;nombre a la lección…</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>Without a title, a lesson goes by its file’s name.</source>
        <translation>Sin título, una lección lleva el nombre de su archivo.</translation>
    </message>
    <message>
        <source>Link to the Lesson That &amp;Follows…</source>
        <translation>Enla&amp;zar con la lección que sigue…</translation>
    </message>
    <message>
        <source>The next lesson</source>
        <translation>La lección siguiente</translation>
    </message>
    <message>
        <source>The name of its file, in this lesson’s folder, such as week-2.queens. Leave it empty for none.</source>
        <translation>El nombre de su archivo, en la carpeta de esta lección, como semana-2.queens. Déjalo vacío si no hay.</translation>
    </message>
    <message>
        <source>This moment cannot be a slide.</source>
        <translation>Este momento no puede ser una diapositiva.</translation>
    </message>
    <message>
        <source>The given queens attack each other.</source>
        <translation>Las reinas fijas se atacan entre sí.</translation>
    </message>
</context>
<context>
    <name>queenscope::Slider</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Velocidad (+ y −)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Más rápido</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Más &amp;lento</translation>
    </message>
</context>
<context>
    <name>queenscope::SolutionSummary</name>
    <message>
        <source>Making the heat map…</source>
        <translation>Haciendo el mapa de calor…</translation>
    </message>
</context>
<context>
    <name>queenscope::SolutionsActions</name>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;All Solutions</source>
        <translation>&amp;Todas las soluciones</translation>
    </message>
    <message>
        <source>&amp;One per Family</source>
        <translation>&amp;Una por familia</translation>
    </message>
    <message>
        <source>Any &amp;Symmetry</source>
        <translation>&amp;Cualquier simetría</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Mapa d&amp;e calor</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>&amp;Larger Boards</source>
        <translation>Tableros más &amp;grandes</translation>
    </message>
    <message>
        <source>S&amp;maller Boards</source>
        <translation>Tableros más pe&amp;queños</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>Row &amp;Down</source>
        <translation>Fila a&amp;bajo</translation>
    </message>
    <message>
        <source>Row &amp;Up</source>
        <translation>&amp;Fila arriba</translation>
    </message>
    <message>
        <source>Ne&amp;xt Screen</source>
        <translation>Pan&amp;talla siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Screen</source>
        <translation>Pa&amp;ntalla anterior</translation>
    </message>
    <message>
        <source>&amp;First</source>
        <translation>&amp;Primera</translation>
    </message>
    <message>
        <source>Las&amp;t</source>
        <translation>Ú&amp;ltima</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation>&amp;Una al azar</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>&amp;Ir a…</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Ir a…</translation>
    </message>
    <message>
        <source>Go on &amp;Counting</source>
        <translation>Seguir &amp;contando</translation>
    </message>
    <message>
        <source>Count on</source>
        <translation>Contar más</translation>
    </message>
    <message>
        <source>Solutions Found &amp;at Random</source>
        <translation>Soluciones &amp;halladas al azar</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Girar a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izq.</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>&amp;Girar a la derecha</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Der.</translation>
    </message>
    <message>
        <source>Re&amp;flect</source>
        <translation>&amp;Reflejar</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>&amp;Go to the Turned Board</source>
        <translation>Ir al &amp;tablero girado</translation>
    </message>
    <message>
        <source>Go to this one</source>
        <translation>Ir a este</translation>
    </message>
    <message>
        <source>&amp;Peel Layers: One Ring More</source>
        <translation>&amp;Pelar capas: un anillo más</translation>
    </message>
    <message>
        <source>Peel layers</source>
        <translation>Pelar capas</translation>
    </message>
    <message>
        <source>Peel Layers: One Ring F&amp;ewer</source>
        <translation>Pelar &amp;capas: un anillo menos</translation>
    </message>
    <message>
        <source>&amp;Watch It Being Found</source>
        <translation>&amp;Ver cómo se halla</translation>
    </message>
    <message>
        <source>Watch it being found</source>
        <translation>Ver cómo se halla</translation>
    </message>
    <message>
        <source>Give and &amp;Block by Keyboard</source>
        <translation>&amp;Fijar y bloquear con el teclado</translation>
    </message>
    <message>
        <source>&amp;Solution number</source>
        <translation>&amp;Número de solución</translation>
    </message>
    <message>
        <source>&amp;Place in this list</source>
        <translation>&amp;Posición en esta lista</translation>
    </message>
    <message>
        <source>Rings: %1</source>
        <translation>Anillos: %1</translation>
    </message>
    <message>
        <source>This solution lies too far into the search to go there</source>
        <translation>Esta solución está demasiado lejos en la búsqueda para ir a ella</translation>
    </message>
    <message>
        <source>Watch it being found (W)</source>
        <translation>Ver cómo se halla (W)</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>&amp;Soluciones</translation>
    </message>
</context>
<context>
    <name>queenscope::SolutionsPage</name>
    <message>
        <source>Which solutions to show</source>
        <translation>Qué soluciones mostrar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Rotations and reflections</source>
        <translation>Giros y reflejos</translation>
    </message>
    <message>
        <source>&amp;Rotations and Reflections</source>
        <translation>&amp;Giros y reflejos</translation>
    </message>
    <message>
        <source>This &amp;Screen of the Gallery</source>
        <translation>E&amp;sta pantalla de la galería</translation>
    </message>
    <message>
        <source>The &amp;Whole Gallery</source>
        <translation>&amp;La galería entera</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Mapa d&amp;e calor</translation>
    </message>
</context>
<context>
    <name>queenscope::SolverPage</name>
    <message>
        <source>What the search knows</source>
        <translation>Lo que sabe la búsqueda</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Ejercicio %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>queenscope::SteppingScreen</name>
    <message>
        <source>What just happened</source>
        <translation>Lo que acaba de pasar</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Más movimientos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>as fast as it goes</source>
        <translation>a toda velocidad</translation>
    </message>
    <message>
        <source>1 step in 2 s</source>
        <translation>1 paso cada 2 s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln paso/s</numerusform>
            <numerusform>%Ln pasos/s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>queenscope::TimelineModel</name>
    <message>
        <source>steps %1 to %2</source>
        <translation>pasos %1 a %2</translation>
    </message>
    <message>
        <source>steps %1 to %2 of %3</source>
        <translation>pasos %1 a %2 de %3</translation>
    </message>
</context>
<context>
    <name>queenscope::TimelinePanel</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Mostrar todo</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>counting…</source>
        <translation>contando…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
</context>
<context>
    <name>queenscope::Timings</name>
    <message>
        <source>Timing the methods…</source>
        <translation>Midiendo los métodos…</translation>
    </message>
    <message>
        <source>12 to 14 queens suit all methods.</source>
        <translation>De 12 a 14 reinas van bien con todos los métodos.</translation>
    </message>
</context>
<context>
    <name>queenscope::TotalsKeeper</name>
    <message>
        <source>The estimate is there already.</source>
        <translation>La estimación ya está.</translation>
    </message>
</context>
<context>
    <name>queenscope::TreePanel</name>
    <message>
        <source>Tree: Follow t&amp;he Present Node</source>
        <translation>Árbol: seg&amp;uir el nodo actual</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The arrows choose a node. %1 goes there, and %2 opens or folds it.</source>
        <translation>Las flechas eligen un nodo. %1 va a él, y %2 lo abre o lo pliega.</translation>
    </message>
    <message>
        <source>Keep the present node in view (T). Drag to pan, and turn the wheel to zoom.</source>
        <translation>Mantener a la vista el nodo actual (T). Arrastra para desplazar, y gira la rueda para acercar.</translation>
    </message>
    <message>
        <source>The start of the search. Click to go there.</source>
        <translation>El principio de la búsqueda. Haz clic para ir ahí.</translation>
    </message>
    <message numerus="yes">
        <source>%n more square(s). Click to go to the first.</source>
        <translation>
            <numerusform>%n casilla más. Haz clic para ir a la primera.</numerusform>
            <numerusform>%n casillas más. Haz clic para ir a la primera.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Click to go there.</source>
        <translation>%1. Haz clic para ir ahí.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 node(s), %3.
Click or %4 goes there; right-click or %5 opens or folds it.</source>
        <translation>
            <numerusform>%1: %2 nodo, %3.
Un clic o %4 va ahí; un clic derecho o %5 lo abre o lo pliega.</numerusform>
            <numerusform>%1: %2 nodos, %3.
Un clic o %4 va ahí; un clic derecho o %5 lo abre o lo pliega.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>queenscope::WatchActions</name>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Búsqueda</translation>
    </message>
    <message>
        <source>&amp;Descending Order</source>
        <translation>&amp;Orden descendente</translation>
    </message>
    <message>
        <source>&amp;Edit Given and Blocked Squares</source>
        <translation>Editar &amp;las casillas fijas y bloqueadas</translation>
    </message>
    <message>
        <source>Edit board</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>&amp;Count the Whole Search, or Stop Counting</source>
        <translation>&amp;Contar toda la búsqueda, o dejar de contar</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>&amp;Ir a…</translation>
    </message>
    <message>
        <source>Pause on Each Solut&amp;ion</source>
        <translation>Pausar en &amp;cada solución</translation>
    </message>
    <message>
        <source>One Revision at a &amp;Time</source>
        <translation>Las r&amp;evisiones una a una</translation>
    </message>
    <message>
        <source>Each revision</source>
        <translation>Cada revisión</translation>
    </message>
    <message>
        <source>Pass Over Re&amp;jects</source>
        <translation>&amp;Omitir los rechazos</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>Disposición: %1</translation>
    </message>
    <message>
        <source>&amp;Rays</source>
        <translation>&amp;Rayos</translation>
    </message>
    <message>
        <source>Diagonal &amp;Numbers</source>
        <translation>Números de las &amp;diagonales</translation>
    </message>
    <message>
        <source>&amp;Shade Attacked Squares</source>
        <translation>Sombrear las casillas &amp;atacadas</translation>
    </message>
    <message>
        <source>N&amp;o Spoilers</source>
        <translation>Sin pistas</translation>
    </message>
    <message>
        <source>No spoilers</source>
        <translation>Sin pistas</translation>
    </message>
    <message>
        <source>Ask the &amp;Class</source>
        <translation>Pr&amp;eguntar a la clase</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>R&amp;eveal the Next Move</source>
        <translation>Revelar la siguiente &amp;jugada</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Show Solution in the &amp;Gallery</source>
        <translation>&amp;Mostrar la solución en la galería</translation>
    </message>
    <message>
        <source>In the gallery</source>
        <translation>En la galería</translation>
    </message>
    <message>
        <source>Rotate Solution R&amp;ight</source>
        <translation>&amp;Girar la solución a la derecha</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Rotate Solution &amp;Left</source>
        <translation>Girar la solución a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Re&amp;flect Solution</source>
        <translation>Re&amp;flejar la solución</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Tree: the Present &amp;Path</source>
        <translation>Ár&amp;bol: el camino actual</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Tree: the &amp;Whole Search</source>
        <translation>Árbol: la bús&amp;queda entera</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Entero</translation>
    </message>
    <message>
        <source>Tree: Every Node as a &amp;Board</source>
        <translation>Árbol: cada &amp;nodo como tablero</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>&amp;Lists, Masks and Counts</source>
        <translation>&amp;Listas, máscaras y recuentos</translation>
    </message>
    <message>
        <source>Search &amp;Tree</source>
        <translation>Árbol de &amp;búsqueda</translation>
    </message>
    <message>
        <source>Call &amp;Stack</source>
        <translation>&amp;Pila de llamadas</translation>
    </message>
    <message>
        <source>A Solution’s &amp;Rotations and Reflections</source>
        <translation>&amp;Giros y reflejos de una solución</translation>
    </message>
    <message>
        <source>&amp;All Counters</source>
        <translation>T&amp;odos los contadores</translation>
    </message>
    <message>
        <source>T&amp;imeline</source>
        <translation>C&amp;ronología</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>S&amp;olution, in the order found</source>
        <translation>&amp;Solución, en el orden en que se halla</translation>
    </message>
    <message>
        <source>Counting %1% · Stop</source>
        <translation>Contando %1 % · Parar</translation>
    </message>
    <message>
        <source>Count all: ≈ %1</source>
        <translation>Contar: ≈ %1</translation>
    </message>
    <message>
        <source>Stop counting</source>
        <translation>Dejar de contar</translation>
    </message>
    <message>
        <source>Count the whole search, for its totals and its timeline</source>
        <translation>Contar toda la búsqueda, para sus totales y su cronología</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>&amp;All Solutions</source>
        <translation>&amp;Todas las soluciones</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>Todas las soluciones</translation>
    </message>
    <message>
        <source>The &amp;First Solution Only</source>
        <translation>&amp;Solo la primera solución</translation>
    </message>
    <message>
        <source>First solution</source>
        <translation>Primera solución</translation>
    </message>
    <message>
        <source>&amp;Continuation-Passing Style</source>
        <translation>&amp;Estilo de paso de continuaciones</translation>
    </message>
    <message>
        <source>Continuations</source>
        <translation>Continuaciones</translation>
    </message>
    <message>
        <source>Show the Safety &amp;Test</source>
        <translation>&amp;Mostrar la prueba de seguridad</translation>
    </message>
    <message>
        <source>Step &amp;Line by Line</source>
        <translation>&amp;Avanzar línea a línea</translation>
    </message>
    <message>
        <source>Copy the Whole &amp;Program</source>
        <translation>&amp;Copiar el programa entero</translation>
    </message>
    <message>
        <source>The form of the code</source>
        <translation>La forma del código</translation>
    </message>
    <message>
        <source>Co&amp;de</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>&amp;Fill Column by Column</source>
        <translation>Llenar por colu&amp;mnas</translation>
    </message>
    <message>
        <source>Play Back&amp;wards</source>
        <translation>Reproducir &amp;hacia atrás</translation>
    </message>
    <message>
        <source>Set or Clear a Brea&amp;kpoint</source>
        <translation>Poner o &amp;quitar un punto de parada</translation>
    </message>
    <message>
        <source>Lan&amp;guage of the Code</source>
        <translation>Lengua&amp;je del código</translation>
    </message>
</context>
<context>
    <name>queenscope::WatchModel</name>
    <message>
        <source>Stopped here.</source>
        <translation>Detenido aquí.</translation>
    </message>
    <message>
        <source>The search ends before that.</source>
        <translation>La búsqueda termina antes.</translation>
    </message>
    <message>
        <source>That is more than 2⁶⁴ steps away, too far to go.</source>
        <translation>Eso está a más de 2⁶⁴ pasos, demasiado lejos.</translation>
    </message>
    <message>
        <source>There is no earlier solution.</source>
        <translation>No hay ninguna solución anterior.</translation>
    </message>
    <message>
        <source>Only a solution can be turned: N goes to the next.</source>
        <translation>Solo se puede girar una solución: N va a la siguiente.</translation>
    </message>
    <message>
        <source>This program ends at its first solution. For the others, choose All solutions above the code.</source>
        <translation>Este programa termina en su primera solución. Para las demás, elige Todas las soluciones encima del código.</translation>
    </message>
    <message>
        <source>There is no earlier backtrack.</source>
        <translation>No hay ningún retroceso anterior.</translation>
    </message>
    <message>
        <source>Now at step %1. %2 stops.</source>
        <translation>Ahora en el paso %1. %2 detiene.</translation>
    </message>
    <message>
        <source>Click to give a queen, right-click to block a square. Or move with the arrows, and press Q or X.</source>
        <translation>Haz clic para fijar una reina, y clic derecho para bloquear una casilla. O muévete con las flechas y pulsa Q o X.</translation>
    </message>
    <message>
        <source>Counting the whole search…</source>
        <translation>Contando toda la búsqueda…</translation>
    </message>
    <message>
        <source>From here on, the search never tries that square.</source>
        <translation>A partir de aquí, la búsqueda nunca prueba esa casilla.</translation>
    </message>
</context>
<context>
    <name>queenscope::WatchPage</name>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Stop editing</source>
        <translation>Dejar de editar</translation>
    </message>
    <message>
        <source>Click one, or press R or F, to preview it on the board</source>
        <translation>Haz clic en uno, o pulsa R o F, para verlo en el tablero</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>A step is one event. Squares tested are the placements plus the squares rejected.</source>
        <translation>Un paso es un suceso. Las casillas probadas son las colocaciones más las casillas rechazadas.</translation>
    </message>
    <message>
        <source>The total is an estimate from random probes, with a standard error of %1.</source>
        <translation>El total es una estimación por sondeos al azar, con un error estándar de %1.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Un callejón sin salida</translation>
    </message>
    <message>
        <source>The %1 solution</source>
        <translation>La %1 solución</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El principio</translation>
    </message>
    <message>
        <source>Place on %1</source>
        <translation>Colocar en %1</translation>
    </message>
    <message>
        <source>Reject %1</source>
        <translation>Rechazar %1</translation>
    </message>
    <message>
        <source>A board fails</source>
        <translation>Un tablero falla</translation>
    </message>
    <message>
        <source>Backtrack from %1</source>
        <translation>Retroceder desde %1</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1, descendente</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Rotations and reflections</source>
        <translation>Giros y reflejos</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pila de llamadas</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Search &amp;Tree</source>
        <translation>Árbol de &amp;búsqueda</translation>
    </message>
    <message>
        <source>&amp;Rotations and Reflections</source>
        <translation>&amp;Giros y reflejos</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>GIF animado (*.gif)</translation>
    </message>
    <message>
        <source>Steps as an &amp;Animation</source>
        <translation>&amp;Pasos como animación</translation>
    </message>
    <message>
        <source>The Tree as an A&amp;nimation</source>
        <translation>El árbol como &amp;animación</translation>
    </message>
    <message>
        <source>Trace as &amp;CSV</source>
        <translation>Traza &amp;como CSV</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
</context>
</TS>
