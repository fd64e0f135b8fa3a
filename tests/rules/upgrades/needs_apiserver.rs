mod removed_apis;
mod updates;
