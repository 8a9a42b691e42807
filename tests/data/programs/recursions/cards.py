CARDS = ["Jack", "Queen", "Ten", "Nine", "Eight", "Ace"]


def deal(hand):
    if len(hand) == len(CARDS):
        print(hand)
    for card in range(len(CARDS)):
        if card not in hand and (not hand or abs(hand[-1] - card) != 1):
            deal(hand + [card])


deal([])
