//! `sudoku_sheets._core`, which carries requests and columns between Python and the library.

mod working;

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyByteArray, PyBytes, PyString};
use sudoku_sheets::front::{Columns, DataSet, Sample, Samples, is_guarded};
use sudoku_sheets::{Disk, Event, Memory, Request, Status};
use working::{exception, work};

/// A column as Python hands it over. It cannot change, so results may read it again later.
#[derive(FromPyObject)]
enum Given {
    /// The cells of all the rows, and how many each has.
    Digits(PyBackedBytes, usize),
    Fields(Vec<Option<Field>>),
}

#[derive(FromPyObject)]
enum Field {
    Text(PyBackedStr),
    Digits(PyBackedBytes),
    /// Text with half a surrogate pair, as a reply that was cut off may have.
    Mended(#[pyo3(from_py_with = mended)] String),
}

fn mended(text: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(text.cast::<PyString>()?.to_string_lossy().into())
}

impl Samples for Given {
    fn count(&self) -> usize {
        match self {
            Self::Digits(cells, width) => cells.len().checked_div(*width).unwrap_or(0),
            Self::Fields(fields) => fields.len(),
        }
    }

    fn get(&self, row: usize) -> Sample<'_> {
        match self {
            Self::Digits(cells, width) => {
                cells.get(row * width..(row + 1) * width).map_or(Sample::Missing, Sample::Digits)
            }
            Self::Fields(fields) => match fields.get(row) {
                Some(Some(Field::Text(text))) => Sample::Text(text),
                Some(Some(Field::Mended(text))) => Sample::Text(text),
                Some(Some(Field::Digits(cells))) => Sample::Digits(cells),
                _ => Sample::Missing,
            },
        }
    }
}

/// The records of a run, from which columns are made as they are asked for.
#[pyclass(frozen, name = "Columns")]
struct Kept(Columns);

#[pymethods]
impl Kept {
    fn __len__(&self) -> usize {
        self.0.count()
    }

    fn keys(&self) -> Vec<&'static str> {
        self.0.keys()
    }

    fn statuses<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &Vec::from_iter(self.0.statuses().map(|it| it as u8)))
    }

    fn json<'py>(&self, py: Python<'py>, key: &str) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &self.read(py, || self.0.json(key))?))
    }

    fn digits<'py>(
        &self,
        py: Python<'py>,
        key: &str,
        cells: usize,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        PyByteArray::new_with(py, self.0.count() * cells, |out| {
            self.read(py, || self.0.digits(key, out))
        })
    }

    fn svg(&self, py: Python<'_>, row: usize) -> PyResult<Option<String>> {
        work(py, |_| self.0.svg(row))
    }
}

impl Kept {
    /// For one row, to wake another thread would take longer than the work.
    fn read<T: Send>(&self, py: Python<'_>, read: impl FnOnce() -> T + Send) -> PyResult<T> {
        if self.0.count() == 1 { Ok(read()) } else { work(py, |_| read()) }
    }
}

fn request_of(json: &str) -> PyResult<Request> {
    serde_json::from_str(json).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let words = error.to_string().replace(&place, "");
        // The other fields are not all the package's options.
        match words.strip_prefix("unknown field").and_then(|it| it.split(',').next()) {
            Some(name) => PyValueError::new_err(format!("unknown option{name}")),
            None => PyValueError::new_err(words),
        }
    })
}

/// The columns are the puzzles, their answers, and their `variant`, `regions` and `rules`.
#[pyfunction]
fn on_rows(
    py: Python<'_>,
    request: &str,
    columns: [Option<Given>; 5],
    disguises: Option<(usize, u64)>,
) -> PyResult<Kept> {
    let [puzzles, answers, variant, regions, rules] =
        columns.map(|it| Box::new(it.unwrap_or(Given::Fields(Vec::new()))) as Box<dyn Samples>);
    let (set, request) = (
        DataSet { puzzles, answers, rules: [variant, regions, rules], disguises },
        request_of(request)?,
    );
    let columns = work(py, |leave| set.run(&request, &Memory::new(|_| leave())))?;
    columns.map(Kept).map_err(|error| exception(py, &error))
}

/// The records, the warnings, the failures, and each file written, with its bytes if it is in memory.
type Ran<'py> = (Kept, Vec<String>, Vec<Py<PyAny>>, Vec<(String, Option<Bound<'py, PyBytes>>)>);

/// Without `files` it runs on the disk.
#[pyfunction]
fn run<'py>(
    py: Python<'py>,
    request: &str,
    files: Option<HashMap<String, PyBackedBytes>>,
) -> PyResult<Ran<'py>> {
    let (mut request, heard) =
        (request_of(request)?, Mutex::new((Vec::new(), Vec::new(), Vec::new())));
    let language = request.language;
    let written = work(py, |leave| {
        (request.records, request.threads) = (true, rayon::current_num_threads());
        let hear = |event: Event<'_>| {
            let (records, warnings, failures) =
                &mut *heard.lock().unwrap_or_else(PoisonError::into_inner);
            match event {
                Event::Records(more) => records.push(more),
                Event::Warning { about: Some(about), message } => {
                    warnings.push(format!("{about}: {}", message.text(language)))
                }
                Event::Warning { message, .. } => warnings.push(message.text(language)),
                Event::Failed(error) => failures.push(error),
                _ => {}
            }
            leave()
        };
        let memory = Memory::new(hear);
        files.iter().flatten().for_each(|(name, bytes)| memory.add(name, &bytes[..]));
        let summary = match files {
            Some(_) => sudoku_sheets::run(&request, &memory),
            None => sudoku_sheets::run(&request, &Disk::new(hear)),
        };
        summary.map(|it| {
            Vec::from_iter(
                it.written
                    .iter()
                    .map(|path| (path.to_string_lossy().into_owned(), memory.get(path))),
            )
        })
    })?;
    let written = written.map_err(|error| exception(py, &error))?.into_iter();
    let (records, warnings, failures) = heard.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((
        Kept(Columns::of(records)),
        warnings,
        failures.iter().map(|error| exception(py, error).into_value(py).into_any()).collect(),
        written.map(|(name, file)| (name, file.map(|it| PyBytes::new(py, &it.bytes)))).collect(),
    ))
}

#[pyfunction]
fn said_in(json: &str, is_answer: bool) -> String {
    sudoku_sheets::front::said_in(json, is_answer)
}

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !is_guarded() {
            usual(panic);
        }
    }));
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("STATUSES", Vec::from_iter(Status::ALL.iter().map(|it| it.name())))?;
    module.add("Error", module.py().get_type::<working::Error>())?;
    module.add_class::<Kept>()?;
    module.add_function(wrap_pyfunction!(said_in, module)?)?;
    module.add_function(wrap_pyfunction!(on_rows, module)?)?;
    module.add_function(wrap_pyfunction!(run, module)?)
}
