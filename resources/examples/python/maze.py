maze = [list("######"),
        list("#   ##"),
        list("# ####"),
        list("#   E#"),
        list("######")]
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def walk(y: int, x: int) -> bool:
    if maze[y][x] == "E":
        return True
    maze[y][x] = "o"  # choose
    for dy, dx in moves:
        if maze[y + dy][x + dx] in " E":
            if walk(y + dy, x + dx):
                return True
    maze[y][x] = " "  # undo
    return False

walk(1, 1)
for line in maze:
    print(*line, sep="")
