use std::rc::Rc;
struct Task {
    hours: u32,
    needs: Vec<Rc<Task>>,
}
fn finish(task: &Task) -> u32 {
    let mut start = 0;
    for need in &task.needs {
        start = start.max(finish(need));
    }
    start + task.hours
}
fn main() {
    let dig = Rc::new(Task { hours: 2, needs: vec![] });
    let wall = Rc::new(Task { hours: 5, needs: vec![Rc::clone(&dig)] });
    let pipe = Rc::new(Task { hours: 3, needs: vec![dig] });
    let roof = Task { hours: 4, needs: vec![wall, pipe] };
    println!("{}", finish(&roof));
}
