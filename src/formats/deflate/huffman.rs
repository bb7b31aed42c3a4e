//! Huffman codes as deflate has them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bits::Bits;

const LONGEST_CODE: u32 = 15;

/// For each symbol a code, which is empty if it does not occur.
pub fn codes<const N: usize>(mut counts: [u32; N]) -> [Bits; N] {
    // Some readers refuse an alphabet with fewer than two codes.
    counts[..2].iter_mut().for_each(|count| *count = (*count).max(1));
    loop {
        let lengths = code_lengths(&counts);
        if lengths.iter().all(|&length| length <= LONGEST_CODE) {
            return canonical(lengths);
        }
        // Counts that are closer together give a shallower tree.
        counts = counts.map(|count| count.div_ceil(4));
    }
}

fn code_lengths<const N: usize>(counts: &[u32; N]) -> [u32; N] {
    let used = counts.iter().copied().zip(0..).filter(|&(count, _)| count > 0);
    let mut trees: BinaryHeap<_> = used.map(Reverse).collect();
    let mut parents = vec![None; N];
    while let (Some(Reverse(first)), Some(Reverse(second))) = (trees.pop(), trees.pop()) {
        let joined = parents.len();
        (parents[first.1], parents[second.1]) = (Some(joined), Some(joined));
        parents.push(None);
        trees.push(Reverse((first.0 + second.0, joined)));
    }
    let depth =
        |symbol: usize| std::iter::successors(parents[symbol], |&node| parents[node]).count();
    std::array::from_fn(|symbol| depth(symbol) as u32)
}

/// Codes count up, by length and then by symbol, so that their lengths are all that a reader needs.
pub fn canonical<const N: usize>(lengths: [u32; N]) -> [Bits; N] {
    let (mut codes, mut next) = ([Bits::default(); N], 0u64);
    for length in 1..=LONGEST_CODE {
        for symbol in (0..N).filter(|&symbol| lengths[symbol] == length) {
            // A code is sent from its highest bit.
            codes[symbol] = Bits::new(next.reverse_bits() >> (64 - length), length);
            next += 1;
        }
        next *= 2;
    }
    codes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even_the_most_lopsided_counts_give_a_complete_code_within_the_limit() {
        let doubling = std::array::from_fn(|symbol| 1 << symbol);
        for counts in [[0; 30], doubling] {
            let lengths = codes(counts).map(|code| code.count);
            assert!(counts.iter().zip(lengths).all(|(&count, length)| count == 0 || length > 0));
            let used = lengths.into_iter().filter(|length| *length > 0);
            let shares = used.map(|length| 1 << LONGEST_CODE.checked_sub(length).unwrap());
            assert_eq!(shares.sum::<u32>(), 1 << LONGEST_CODE);
        }
    }
}
