struct Groups {
    parent: Vec<usize>,
}
impl Groups {
    fn root(&mut self, item: usize) -> usize {
        if self.parent[item] != item {
            self.parent[item] = self.root(self.parent[item]);
        }
        self.parent[item]
    }
}
fn main() {
    let mut groups = Groups { parent: vec![0, 0, 1, 2, 3] };
    println!("{} {:?}", groups.root(4), groups.parent);
}
