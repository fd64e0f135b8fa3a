//! The README and the manual say what is so.

use std::fs;

use crate::support::{Check, Repo, assert_has, follow, project};

#[test]
fn the_readmes_examples_give_what_it_says() {
    Check::in_folder(&project(""), &["examples/app"]).clean();

    let (repo, readme) = (Repo::new(), fs::read_to_string(project("README.md")).unwrap());
    assert_eq!(follow(&readme, &project(""), || repo.shell()), 2);

    let rules = repo.run(&["rules", "--format=json"]).exits(0).stdout;
    let count = serde_json::from_str::<Vec<serde_json::Value>>(&rules).unwrap().len();
    assert_has(&readme, &[&format!("all {count} rules")]);
}

#[test]
fn each_link_leads_to_a_file_and_its_heading() {
    let docs = project("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for page in docs.chain(["README.md", "CONTRIBUTING.md"].map(project)) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading =
                || anchors(&fs::read_to_string(&target).unwrap()).any(|it| it == anchor);
            assert!(target.exists() && (anchor.is_empty() || has_heading()), "{link} in {page:?}");
        }
    }
}

fn anchors(page: &str) -> impl Iterator<Item = String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    headings.map(|(_, title)| {
        title
            .to_lowercase()
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    })
}
