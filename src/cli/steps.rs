//! What `hint` and `explain` share.

use std::path::PathBuf;

use clap::ValueHint;

use crate::jobs::Task;
use crate::logic::StepOrder;

#[derive(Clone, Copy, clap::ValueEnum)]
enum OrderFlag {
    Human,
    Rating,
}

#[derive(clap::Args)]
pub struct Steps {
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub output: Option<PathBuf>,
    #[arg(long, value_enum, ignore_case = true)]
    order: Option<OrderFlag>,
    #[arg(long)]
    ignore_marks: bool,
    #[arg(long, value_name = "N")]
    max_loop: Option<usize>,
    #[arg(long)]
    deep: bool,
}

impl Steps {
    pub fn apply(&self, task: &mut Task, usual_order: StepOrder) {
        task.limits.order = match self.order {
            Some(OrderFlag::Human) => StepOrder::Human,
            Some(OrderFlag::Rating) => StepOrder::Rating,
            None => usual_order,
        };
        task.ignore_marks = self.ignore_marks;
        task.limits.max_loop = self.max_loop;
        task.limits.deep = self.deep;
    }
}
