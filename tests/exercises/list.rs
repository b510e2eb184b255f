// One line for each stage: the module to make, and the name that the stub, the solution and the
// checks all have. The form is `exercise!(sNN_name, "NN_name.rs");`.
