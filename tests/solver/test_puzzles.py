from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from fives.common.spelling import anagram_key
from fives.solver.grail import find
from support import ALPHABET, answer, fives, write

WORDS = st.permutations(ALPHABET).map(lambda order: "".join(order[:4]))


@given(st.lists(WORDS, max_size=18, unique_by=anagram_key), st.integers(1, 4))
def test_grail_finds_what_brute_force_does_in_order_of_familiarity(words, size):
    sets = [s for s in combinations(words, size) if len(set("".join(s))) == 4 * size]
    sets.sort(key=lambda s: [words.index(word) for word in reversed(s)])
    assert find(words, ALPHABET, size) == [[[word] for word in s] for s in sets]


def test_a_limit_gives_the_head_of_the_whole_order(release):
    words = release.by_familiarity(release.guesses)[:700]
    assert find(words, ALPHABET, 4, limit=15) == find(words, ALPHABET, 4)[:15] != []


def test_the_grail_in_our_lists():
    solutions = answer("grail")["solutions"]
    assert len(solutions) == 13
    assert all(len(set("".join(group[0] for group in s))) == 25 for s in solutions)
    assert [["waltz"], ["nymph"], ["fjord"], ["vibex"], ["gucks"]] in solutions


def test_grail_options(lists):
    sets = answer("grail", "--size", "4", "--include", "NYMPH", "--tier", "everyday")["solutions"]
    assert {s[0][0] for s in sets} == {"nymph"}
    assert {lists.lookup(word).tier for s in sets for group in s[1:] for word in group} == {
        "everyday"
    }
    mine = write("mine", "nymph gourd exits black exist roses")
    (only,) = answer("grail", "--words", mine, "--size", "4")["solutions"]
    assert sorted(map(sorted, only)) == [["black"], ["exist", "exits"], ["gourd"], ["nymph"]]
    assert "repeats S" in fives("grail", "--include", "roses", code=2).stderr
    assert "from 1 to 5" in fives("grail", "--size", "6", code=2).stderr


def test_plate():
    assert answer("plate", "7XLP 204")["words"] == ["expel", "pixel"]
    assert {"prep", "prop"} <= set(answer("plate", "rpp")["words"])
    assert answer("plate", "qqzx") == {"letters": "qqzx", "words": [], "obscure": []}
    assert "An obscure one does" in fives("plate", "zzzzr").stdout
    assert "no letters" in fives("plate", "123", code=2).stderr
