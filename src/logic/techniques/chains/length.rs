//! What the length of a chain adds to its rating.

/// The tenths added to the rating of a chain that rests on `complexity` facts.
pub fn length_bonus(complexity: usize) -> usize {
    const THRESHOLDS: [usize; 20] =
        [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072];
    THRESHOLDS.iter().take_while(|&threshold| complexity > threshold + 2).count()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_bonus_rises_past_each_threshold() {
        let bonuses = [4, 6, 7, 8, 9, 10, 11, 14, 15, 130, 131].map(super::length_bonus);
        assert_eq!(bonuses, [0, 0, 1, 1, 2, 2, 3, 3, 4, 10, 11]);
    }
}
