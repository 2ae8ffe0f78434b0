trait Shape {
    fn area(&self) -> f64;
    fn twice(&self) -> f64 {
        2.0 * self.area()
    }
}
struct Square(f64);
struct Group(Vec<Box<dyn Shape>>);
impl Shape for Square {
    fn area(&self) -> f64 {
        self.0 * self.0
    }
}
impl Shape for Group {
    fn area(&self) -> f64 {
        let mut total = 0.0;
        for part in &self.0 {
            total += part.area();
        }
        total
    }
}
fn main() {
    let inner = Group(vec![Box::new(Square(1.0)), Box::new(Square(2.0))]);
    let all = Group(vec![Box::new(inner), Box::new(Square(3.0))]);
    println!("{}", all.twice());
}
