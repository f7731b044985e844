package sim

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"busbar/sim/usererr"
)

// Limits on a level's orders.
const (
	MaxOrders     = 100
	MaxOrderCount = 1_000_000
	MaxOrderPay   = 1_000_000
)

// Order asks for some of a good. While it is open, it takes them from the stock as they come.
type Order struct {
	Good  Good
	Count int64
	// It is open from the tick Opens until just before the tick Deadline. With no deadline, it waits for good.
	Opens, Deadline int64
	// Pay is earned once it is filled, in dollars.
	Pay int64
}

// UsualOrders is what a sandbox with [UsualRecipes] is asked for: ever more clocks, with no deadline.
func UsualOrders() (orders []Order) {
	for count := int64(10); count <= MaxOrderCount; count *= 10 {
		orders = append(orders, Order{Good: Clock, Count: count})
	}
	return orders
}

// closes is the first tick on which the order takes nothing more.
func (o *Order) closes() int64 { return cmp.Or(o.Deadline, math.MaxInt64) }

func (t *Terms) checkOrders() error {
	if err := checkCount("orders", len(t.Orders), MaxOrders); err != nil {
		return err
	}
	return checkList("orders", t.Orders, t.checkOrder)
}

func (t *Terms) checkOrder(o Order) error {
	err := firstError(
		o.Good.check("good"),
		bound{"count", o.Count, 1, MaxOrderCount, 1}.check(),
		bound{"opens", o.Opens, 0, MaxTicks, TicksPerHour}.check(),
		bound{"deadline", o.Deadline, 0, MaxTicks, TicksPerHour}.check(),
		bound{"pay", o.Pay, 0, MaxOrderPay, 1}.check(),
	)
	switch {
	case err != nil:
		return err
	case o.closes() <= o.Opens:
		return errors.New("an order's deadline must come after it opens")
	case t.IsRaw(o.Good):
		return usererr.Errorf("an order asks for %v, which no recipe makes", o.Good)
	}
	return nil
}

// OrderQueue returns the places of the level's orders in the order that they are served: the earliest deadline first, and then as listed.
func (t *Terms) OrderQueue() []int {
	queue := make([]int, len(t.Orders))
	for i := range queue {
		queue[i] = i
	}
	slices.SortStableFunc(queue, func(a, b int) int { return cmp.Compare(t.Orders[a].closes(), t.Orders[b].closes()) })
	return queue
}

// OrderState is how far an order has come.
type OrderState uint8

// The states, in the order that they come.
const (
	Coming OrderState = iota
	Open
	Filled
	// Late is an order whose deadline has passed, or whose shift has ended. It keeps what it took, and pays nothing.
	Late
)

func (s OrderState) String() string { return [...]string{"coming", "open", "filled", "late"}[s] }

// EndsOrder reports whether an event of the kind is about [Event.Order].
func (h Happening) EndsOrder() bool { return h == OrderFilled || h == OrderLate }

// OrderStatus is an order and how it stands.
type OrderStatus struct {
	Order
	State     OrderState
	Delivered int64
}

// OrderStatus returns how one of [Terms.Orders] stands, by its place in that list.
func (w *World) OrderStatus(index int) OrderStatus {
	s := OrderStatus{Order: w.terms.Orders[index]}
	switch s.Delivered = min(int64(w.goods.delivered[index]), s.Count); {
	case s.Delivered == s.Count:
		s.State = Filled
	case w.tick >= s.closes() || w.terms.Ticks > 0 && w.tick >= w.terms.Ticks:
		s.State = Late
	case w.tick >= s.Opens:
		s.State = Open
	}
	return s
}

func (w *World) countOrders(state OrderState) (count int64) {
	for i := range w.terms.Orders {
		if w.OrderStatus(i).State == state {
			count++
		}
	}
	return count
}

func ordersFilled(w *World) int64 { return w.countOrders(Filled) }

func ordersNotLate(w *World) int64 { return int64(len(w.terms.Orders)) - w.countOrders(Late) }

// deliver has each open order take what it can.
func (w *World) deliver() {
	for _, index := range w.factory.queue {
		order := w.OrderStatus(index)
		if order.State != Open {
			continue
		}
		taken := min(order.Count-order.Delivered, w.goods.stock[order.Good])
		w.goods.stock[order.Good] -= taken
		w.goods.delivered[index] += int32(taken)
		event := Event{Tick: w.tick, Part: NoID, Order: index, Count: order.Delivered + taken}
		switch {
		case event.Count == order.Count:
			event.What = OrderFilled
			w.ledger.takings += order.Pay * takingsPerDollar
		case w.tick+1 == order.Deadline || w.tick+1 == w.terms.Ticks:
			event.What = OrderLate
		default:
			continue
		}
		w.events = append(w.events, event)
	}
}
