// Jumps leaves functions and comes back into them in each way that Go has, and prints what they work out.
package main

import (
	"fmt"
	"iter"
	"runtime"
	"time"
)

func main() {
	for _, try := range []func(int) int{nested, tangled, recovers, deep, selects, ranges, exits} {
		for n := range 12 {
			fmt.Print(try(n), " ")
		}
		fmt.Println()
	}
}

// aside makes the runtime put its callers aside, and resume them.
//
//go:noinline
func aside(n int) int {
	switch n % 16 {
	case 0:
		runtime.GC()
	case 1:
		time.Sleep(time.Microsecond)
	default:
		runtime.Gosched()
	}
	return n%7 + 1
}

func nested(n int) (sum int) {
rows:
	for i := range n {
		for j := range n {
			switch sum += aside(i + j); {
			case sum%11 == 0:
				continue rows
			case sum%53 == 0:
				break rows
			}
			for k := j; k > 0; k /= 2 { // nothing resumes in this one
				sum += k
			}
			sum ^= aside(sum)
		}
	}
	return sum
}

// tangled has loops that overlap, and that are entered in their middle.
func tangled(n int) (sum int) {
	if n%3 == 1 {
		goto b
	} else if n%3 == 2 {
		goto c
	}
a:
	sum += n
b:
	sum += aside(sum)
c:
	if sum++; sum%4 == 0 && sum < 200 {
		goto a
	}
	if sum += 2; sum < 100 {
		goto b
	}
	if sum%5 != 0 {
		goto c
	}
	return sum
}

func recovers(n int) (sum int) {
	for i := range n {
		sum += fails(i) + failsInALoop(i)
	}
	return sum
}

func fails(n int) (sum int) {
	defer func() {
		if recover() != nil {
			sum += 100 * aside(n)
		}
	}()
	var nothing *int
	switch sum = n; n % 4 {
	case 0:
		return *nothing
	case 1:
		return 1 / (n%4 - 1)
	case 2:
		return make([]int, 2)[n]
	}
	return sum + 1
}

func failsInALoop(n int) (sum int) {
	for i := 0; ; i++ {
		defer func() {
			if recover() != nil && i%2 == 1 {
				panic("again")
			}
			sum += aside(i)
		}()
		if i == n {
			panic("once")
		}
	}
}

// deep outgrows its stack within a loop.
func deep(n int) (sum int) {
	var room [200]int
	for i := 0; i < 2 && n > 0; i++ {
		room[n+i] = deep(n-1) + i
		sum += room[n+i]
	}
	return sum + 1
}

func selects(n int) (sum int) {
	numbers, done := make(chan int), make(chan int)
	go func() {
		for i := range n {
			numbers <- aside(i)
		}
		done <- n
	}()
	for {
		select {
		case number := <-numbers:
			sum = 3*sum + number
		case last := <-done:
			return sum + last
		}
	}
}

func count(yield func(int) bool) {
	for i := 0; yield(aside(i) + i); i++ {
	}
}

func ranges(n int) (sum int) {
	defer func() { _ = recover() }()
	next, stop := iter.Pull(count)
	defer stop()
	for i := range count {
		defer func() { sum += i }()
		for j := range count {
			pulled, _ := next()
			if sum += pulled; j > i {
				break
			}
		}
		if i > n && n%2 == 0 {
			panic("from the body")
		} else if i > n {
			return sum
		}
	}
	return -1
}

func exits(n int) int {
	result := make(chan int)
	go func() {
		sum := 0
		defer func() { result <- sum }()
		for i := 0; ; i++ {
			if sum += aside(i); i == n {
				runtime.Goexit()
			}
		}
	}()
	return <-result
}
