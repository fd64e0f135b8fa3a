use super::super::Metadata;
use super::*;

const MODULE: &[u8] = b"\0asm\x0d\0\x01\0";

fn sample() -> Bundle {
    let metadata = Metadata {
        name: "platform".to_owned(),
        version: "1.2.0".to_owned(),
        rules: BTreeMap::new(),
    };
    Bundle::pack(&metadata, &[("a.wasm".to_owned(), MODULE.to_vec())].into()).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    format!("{:#}", read(bytes).unwrap_err())
}

/// The sample with other modules, which need not be in the archive.
fn with_layers(layers: Vec<Descriptor>) -> Vec<u8> {
    let mut bundle = sample();
    bundle.artifact = Artifact::new(oci::Manifest { layers, ..bundle.artifact.manifest });
    write(&bundle)
}

#[test]
fn what_is_written_is_read_back() {
    assert_eq!(read(&write(&sample())).unwrap(), sample());
}

/// Lock files and signatures everywhere depend on this.
#[test]
fn the_digest_of_the_same_input_never_changes() {
    assert_eq!(
        sample().digest().hex(),
        "b2db8ea6a75e0e6a4a784c26a0879fca07d87d8f4cc1c55e4dbf61479f00ea37"
    );
}

#[test]
fn a_changed_byte_is_refused_unless_it_is_in_a_label_of_the_index() {
    let original = write(&sample());
    let index = files(&original).unwrap()["index.json"].as_ptr_range();
    for position in 0..original.len() {
        let mut changed = original.clone();
        changed[position] ^= 1;
        if let Ok(bundle) = read(&changed) {
            assert!(index.contains(&original[position..].as_ptr()), "byte {position}");
            assert_eq!(bundle, sample(), "byte {position}");
        }
    }
}

#[test]
fn a_file_cut_anywhere_is_called_truncated() {
    let whole = write(&sample());
    for length in (BLOCK..whole.len()).step_by(64) {
        let message = refusal(&whole[..length]);
        assert!(message.contains("truncated"), "{length}: {message}");
    }
}

#[test]
fn limits_are_applied_before_any_module_is_fetched() {
    let absent = Descriptor::of("application/wasm", b"absent");
    assert_eq!(refusal(&with_layers(vec![])), "it holds no module");
    assert_eq!(refusal(&with_layers(vec![absent.clone(); 257])), "it holds more than 256 modules");
    let huge = Descriptor { size: u64::MAX, ..absent };
    assert!(refusal(&with_layers(vec![huge.clone(), huge])).ends_with("over the limit of 256 MiB"));
}

#[test]
fn only_webassembly_is_carried() {
    let native =
        Descriptor::of("application/vnd.wasmtime.cwasm", MODULE).annotated(oci::TITLE, "a.cwasm");
    assert_eq!(
        refusal(&with_layers(vec![native])),
        r#""a.cwasm" is of type "application/vnd.wasmtime.cwasm", not WebAssembly"#
    );
    let disguised =
        Bundle::pack(&sample().metadata, &[("a.wasm".to_owned(), b"\x7fELF".to_vec())].into());
    assert_eq!(disguised.unwrap_err().to_string(), r#""a.wasm" is not WebAssembly"#);
}
