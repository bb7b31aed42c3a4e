pub(crate) mod steps_book;
