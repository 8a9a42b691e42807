from dataclasses import dataclass


@dataclass
class Queen:
    row: int
    col: int

    def attacks(self, other):
        return self.col == other.col or abs(self.col - other.col) == abs(self.row - other.row)


def fill_row(queens, size):
    print("row", len(queens) + 1)
    if len(queens) == size:
        print("Found", [queen.col for queen in queens])
    else:
        for col in range(1, size + 1):
            try_square(queens, Queen(len(queens) + 1, col), size)


def try_square(queens, new, size):
    if not any(new.attacks(old) for old in queens):
        queens.append(new)
        fill_row(queens, size)
        queens.pop()


if __name__ == "__main__":
    fill_row([], int(input("N? ")))
    input("Press Enter to close")
#! queens.pop() -> pass
#! self.col == other.col or  -> 
#! range(1, size + 1) -> range(1, size)
