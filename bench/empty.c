// The floor for a whole process.
int main(void) { return 0; }
