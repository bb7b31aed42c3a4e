//! Writes bits into bytes, the lowest first.

#[derive(Clone, Copy, Default)]
pub struct Bits {
    value: u64,
    pub count: u32,
}

impl Bits {
    #[inline]
    pub fn new(value: u64, count: u32) -> Self {
        Self { value, count }
    }

    #[inline]
    pub fn then(self, later: Self) -> Self {
        Self::new(self.value | later.value << self.count, self.count + later.count)
    }
}

pub struct BitWriter {
    bytes: Vec<u8>,
    /// How many of `bytes` are complete.
    length: usize,
    /// Fewer than 8.
    waiting: Bits,
}

impl BitWriter {
    pub fn with_room_for(bits: usize) -> Self {
        Self { bytes: vec![0; bits / 8 + 8], length: 0, waiting: Bits::default() }
    }

    /// Takes at most 56 bits. Storing a whole word each time spares a branch that cannot be foreseen.
    #[inline]
    pub fn push(&mut self, bits: Bits) {
        let Bits { value, count } = self.waiting.then(bits);
        self.bytes[self.length..self.length + 8].copy_from_slice(&value.to_le_bytes());
        self.length += count as usize / 8;
        self.waiting = Bits::new(value >> (count & !7), count % 8);
    }

    /// Fills the last byte with zeros.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.length + usize::from(self.waiting.count > 0));
        self.bytes
    }
}
