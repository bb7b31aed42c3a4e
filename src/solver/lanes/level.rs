//! Which vector instructions are used.

use std::sync::LazyLock;

use fearless_simd::Level;

/// The best that the CPU has, unless a benchmark asks for that of an older one.
pub static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    let best = Level::new();
    let asked = match std::env::var("SUDOKU_SHEETS_VECTORS").as_deref() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Ok("avx2") => best.as_avx2().map(Level::Avx2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Ok("sse4.2") => best.as_sse4_2().map(Level::Sse4_2),
        _ => None,
    };
    asked.unwrap_or(best)
});

/// The name of that level.
pub fn vector_level() -> &'static str {
    match *LEVEL {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "AVX-512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "AVX2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "SSE4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "SSE2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "NEON",
        _ => "scalar",
    }
}

/// Every level that this CPU can run.
#[cfg(test)]
pub fn every_level() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::Fallback(fearless_simd::Fallback::new())];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels.push(best);
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}
