//! Asks a module about a rule's settings, with a call that has no objects.

use plimsoll_release::{ObjectSet, SetParts};

use super::compilers::Tier;
use super::job::Job;
use super::loader::Loader;
use super::module::Module;
use crate::rule::EnabledRule;

pub fn settings_mistake(
    loader: &Loader,
    module: &Module,
    rule: &EnabledRule,
) -> Option<(String, String)> {
    let set = ObjectSet::new(SetParts::default());
    let job = Job::new(module, vec![rule], &set).validating();
    let code = loader.linked(&module.code, Tier::Quick);
    match code.and_then(|code| job.run(code, &loader.limits, 0, &[]).answer) {
        Ok(answer) => answer.invalid_settings.into_iter().next().map(|it| (it.pointer, it.message)),
        Err(cause) => Some((
            String::new(),
            format!("the module `{}` failed on them: {cause:#}", module.description.name),
        )),
    }
}
