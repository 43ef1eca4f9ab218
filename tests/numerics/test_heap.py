import numpy as np

from halfwave.numerics.heap import create_heap, decrease_key, pop_min


def test_heap_pops_items_in_order_of_their_updated_keys():
    rng, heap, size, keys = np.random.default_rng(0), create_heap(300), 0, {}
    for item in rng.integers(0, 300, 900).astype(np.uint32):
        keys[item] = keys.get(item, 0) - rng.random()
        size = decrease_key(heap, size, item, keys[item])
    assert [pop_min(heap, remaining_count) for remaining_count in range(size, 0, -1)] == sorted(
        keys, key=keys.get
    )
