N = int(input())
position = [-1] * N
done = False


def place(column):
    global done
    if done:
        return
    if column == N:
        print(position)
        done = True
        return
    for y in range(N):
        if all(position[x] != y and abs(position[x] - y) != column - x for x in range(column)):
            position[column] = y
            place(column + 1)


place(0)
#! position[x] != y and  -> 
#! place(column + 1) -> return place(column + 1)
#! for y in range(N) -> for y in range(N - 1)
