"""The leader's guide."""
import re

from support import Case


class Guide(Case):
    def setUp(self):
        super().setUp()
        self.html = self.out("guide")

    def test_its_stages_fill_75_minutes(self):
        times = [(int(start), int(end)) for start, end in re.findall(r"minutes (\d+) to (\d+)", self.html)]
        self.assertEqual([start for start, _ in times] + [75], [0] + [end for _, end in times])

    def test_every_winner_and_move_agrees_with_the_rule_of_even_columns(self):
        rows = re.findall(r"<tr><td>([^<]+)<td>the (\w+) player<td>([^<]*)", self.html)
        self.assertGreater(len(rows), 10)
        for sizes, winner, moves in rows:
            piles, odd = [int(size) for size in re.findall(r"\d+", sizes)], 0
            for pile in piles:
                odd ^= pile
            self.assertEqual(winner, "first" if odd else "second", sizes)
            self.assertEqual(re.findall(r"(\d+) from pile (\d+)", moves),
                             [(str(pile - (pile ^ odd)), str(number))
                              for number, pile in enumerate(piles, 1) if pile ^ odd < pile], sizes)
