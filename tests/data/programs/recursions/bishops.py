def bishops(placed):
    if len(placed) == 4:
        print(placed)
        return
    for col in range(4):
        if all(abs(c - col) != len(placed) - r for r, c in enumerate(placed)):
            bishops(placed + [col])


bishops([])
