// Command empty does nothing. Its run time is the floor in the start-up benchmark.
package main

func main() {}
