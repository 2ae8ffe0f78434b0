use std::collections::BTreeMap;
enum Code {
    Letter(char),
    Fork(Box<Code>, Box<Code>),
}
fn collect(code: &Code, bits: &mut String, table: &mut BTreeMap<char, String>) {
    match code {
        Code::Letter(letter) => {
            table.insert(*letter, bits.clone());
        }
        Code::Fork(zero, one) => {
            for (bit, branch) in [('0', zero), ('1', one)] {
                bits.push(bit);
                collect(branch, bits, table);
                bits.pop();
            }
        }
    }
}
fn main() {
    let rare = Code::Fork(Box::new(Code::Letter('b')), Box::new(Code::Letter('n')));
    let code = Code::Fork(Box::new(Code::Letter('a')), Box::new(rare));
    let mut table = BTreeMap::new();
    collect(&code, &mut String::new(), &mut table);
    println!("{table:?}");
}
