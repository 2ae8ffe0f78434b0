#[derive(Clone)]
struct Parcel {
    label: String,
    inside: Option<Box<Parcel>>,
}
fn keep(label: String) -> usize {
    label.len()
}
fn unwrap(parcel: Parcel, mut trail: String) -> String {
    let spare = parcel.label.clone();
    if spare.len() > 3 {
        keep(spare);
    }
    trail = trail + &parcel.label;
    match parcel.inside {
        Some(inner) => unwrap(*inner, trail),
        None => trail,
    }
}
fn main() {
    let mut parcel = Parcel { label: "gift".into(), inside: None };
    for label in ["box", "paper"] {
        parcel = Parcel { label: label.into(), inside: Some(Box::new(parcel)) };
    }
    println!("{}", unwrap(parcel, String::new()));
}
