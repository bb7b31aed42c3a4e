//! Whether a plane has a subset that rules something out, told without a search.
//!
//! There are at most 126 ways to choose two, three or four of nine slots. Each gets a bit, and the
//! groups that fit in each choice are counted for all the choices at once.

use crate::logic::cube::Slots;

/// A bit for each choice. Two words, unlike one `u128`, go in a vector register.
type Choices = [u64; 2];

#[inline]
fn either(one: Choices, other: Choices) -> Choices {
    [one[0] | other[0], one[1] | other[1]]
}

#[inline]
fn both(one: Choices, other: Choices) -> Choices {
    [one[0] & other[0], one[1] & other[1]]
}

/// How the open slots of a group stand to the choices of one size.
#[derive(Clone, Copy)]
struct Fit {
    /// The choices that hold all of them, if they are two or more.
    members: Choices,
    /// The other choices that hold any of them.
    victims: Choices,
}

static FITS: [[Fit; 512]; 3] = [fits(2), fits(3), fits(4)];

const fn fits(size: u32) -> [Fit; 512] {
    let (mut holding_all, mut holding_any) = ([u128::MAX; 512], [0; 512]);
    let mut slot = 0;
    while slot < 9 {
        let holding = holding(size, slot);
        let mut lower = 0;
        while lower < 1 << slot {
            holding_all[1 << slot | lower] = holding_all[lower] & holding;
            holding_any[1 << slot | lower] = holding_any[lower] | holding;
            lower += 1;
        }
        slot += 1;
    }
    let mut fits = [Fit { members: [0; 2], victims: [0; 2] }; 512];
    let mut slots = 0_usize;
    while slots < 512 {
        let members = if slots.count_ones() >= 2 { holding_all[slots] } else { 0 };
        fits[slots] =
            Fit { members: words(members), victims: words(holding_any[slots] & !members) };
        slots += 1;
    }
    fits
}

/// The choices of a size that hold the slot.
const fn holding(size: u32, slot: usize) -> u128 {
    let (mut choices, mut slots) = (0, 0_u16);
    while slots < 512 {
        if slots.count_ones() == size {
            choices = choices << 1 | (slots >> slot & 1) as u128;
        }
        slots += 1;
    }
    choices
}

const fn words(bits: u128) -> Choices {
    [bits as u64, (bits >> 64) as u64]
}

/// Whether `SIZE` of the groups lie in `SIZE` slots, and another has one of those. `SIZE` is 2 to 4.
#[inline]
pub fn has_subset<const SIZE: usize>(open: &[Slots; 9]) -> bool {
    // The choices with more than none, one, two or three members so far.
    let mut more_than = [[0; 2]; SIZE];
    let mut with_victims = [0; 2];
    for slots in open {
        let Fit { members, victims } = FITS[SIZE - 2][slots.key()];
        let mut carry = members;
        for counted in &mut more_than {
            (*counted, carry) = (either(*counted, carry), both(*counted, members));
        }
        // A member too many is a victim of the others.
        with_victims = either(with_victims, either(victims, carry));
    }
    both(more_than[SIZE - 1], with_victims) != [0; 2]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_trying_every_choice(open: &[Slots; 9], size: usize) -> bool {
        (0..512).map(Slots::from_bits).filter(|choice| choice.len() == size).any(|choice| {
            let members = open.iter().filter(|&&it| it.len() >= 2 && (it - choice).is_empty());
            let touching = open.iter().filter(|&&it| !(it & choice).is_empty());
            members.count() >= size && touching.count() > size
        })
    }

    #[test]
    fn it_agrees_with_trying_every_choice() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let open = std::array::from_fn(|_| Slots::from_bits(rng.u16(..512) & rng.u16(..512)));
            let sieved = [has_subset::<2>(&open), has_subset::<3>(&open), has_subset::<4>(&open)];
            assert_eq!(
                sieved,
                [2, 3, 4].map(|size| by_trying_every_choice(&open, size)),
                "{open:?}"
            );
        }
    }
}
